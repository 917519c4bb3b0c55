import { Option, type Command } from "commander";
import { parseInteger, type Cell } from "@farlife/engine";
import { Failure } from "../failure.ts";
import { countOption } from "./numbers.ts";

/** An option that takes a cell, as X,Y. */
export function cellOption(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.argParser((text): Cell => {
    const parts = text.replace(/^\s*\((.*)\)\s*$/, "$1").split(",");
    if (parts.length !== 2)
      throw new Failure(`${option.long} takes a cell as X,Y, such as 12,-5, not "${text}"`);
    return [
      parseInteger(parts[0].trim(), `X of ${option.long}`),
      parseInteger(parts[1].trim(), `Y of ${option.long}`),
    ];
  });
}

export function addFollowOptions(command: Command): Command {
  return command
    .addOption(cellOption("--at <X,Y>", "any cell of the ship").makeOptionMandatory())
    .addOption(countOption("-g, --generations <N>", "how far to follow it, as in 1000 or 1e12 (default: 0)"))
    .option("--json", "print the result as one JSON object");
}
