import { Option } from "commander";
import { parseInteger } from "@farlife/engine";
import { Failure } from "../failure.ts";

/** An option that takes a whole number, in any spelling that the engine reads. */
export function countOption(flags: string, description: string, least = 0n, most?: bigint): Option {
  const option = new Option(flags, description);
  return option.argParser((text) => {
    const value = parseInteger(text, option.long!);
    if (value < least) throw new Failure(`${option.long} must be at least ${least}, not ${text}`);
    if (most !== undefined && value > most)
      throw new Failure(`${option.long} must be at most ${most}, not ${text}`);
    return value;
  });
}

export function numberOption(
  flags: string,
  description: string,
  least: number,
  most = Number.MAX_SAFE_INTEGER,
): Option {
  const option = countOption(flags, description, BigInt(least), BigInt(most));
  const parseCount = option.parseArg!;
  return option.argParser((text) => Number(parseCount(text, 0n)));
}
