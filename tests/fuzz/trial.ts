import assert from "node:assert/strict";
import { FarlifeError, seededRandom } from "../../packages/engine/src/index.ts";
import { mutate, stretch } from "./mutate.ts";
import { checkRefusal } from "./checks.ts";
import type { Target } from "./target.ts";

/** Input number `index` is always the same, so that a finding can be made again from its number. */
export function inputFor({ seeds }: Target, index: number): Uint8Array {
  const random = seededRandom(index);
  return mutate(seeds[Math.floor(random() * seeds.length)], seeds, random);
}

/** The same for an input that repeats one short piece for about `bytes`. */
export function stretchedInputFor({ seeds }: Target, index: number, bytes: number): Uint8Array {
  const random = seededRandom(index);
  return stretch(seeds[Math.floor(random() * seeds.length)], bytes, random);
}

/** Throws unless the input is read as something sound or refused in one clear line. */
export async function tryInput(target: Target, input: Uint8Array): Promise<"read" | "refused"> {
  const original = Buffer.from(input);
  try {
    await target.parse(input);
    return "read";
  } catch (error) {
    if (!(error instanceof FarlifeError)) throw error;
    checkRefusal(error, input);
    return "refused";
  } finally {
    assert(original.equals(input), "the parser changed its input");
  }
}
