/** What the reader and the writer of a format must agree on. */
import type { Point } from "../../base/box.ts";
import { powerOfTwo } from "../../base/numbers.ts";

/** A comment of plaintext that has a meaning, as in `!Name: Glider`. */
export const PLAINTEXT_KEY = /^(name|author|rule|position|generation)(?::|(?<=rule) *=)\s*(.*)$/is;

/** Starts each line of a rule file inside Macrocell. Golly skips such lines. */
export const RULE_FILE_LINE = "#@";

/** Where a Macrocell root lies. Golly's y axis points up inside, which leaves its centre one row down. */
export const cornerOfRoot = (level: number): Point => ({
  x: -powerOfTwo(level - 1),
  y: 1n - powerOfTwo(level - 1),
});
