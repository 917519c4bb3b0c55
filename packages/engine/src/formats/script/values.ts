/** Reads the arguments of a viewer script's commands. Each reader gives undefined for what makes no sense. */
// oxlint-disable-next-line typescript/triple-slash-reference -- every package that imports this file needs the types
/// <reference path="./color-name.d.ts" />
import NAMED_COLOURS from "color-name";
import { LIMIT } from "../../base/numbers.ts";
import { fractionIn, numberIn } from "./commands.ts";

export type Colour = readonly [red: number, green: number, blue: number];

/** `dx` and `dy` cells every `period` generations. */
export interface Drift {
  readonly dx: number;
  readonly dy: number;
  readonly period: number;
}

export function positiveIn(word?: string): number | undefined {
  const value = numberIn(word);
  return value && value > 0 ? value : undefined;
}

export function integerIn(word = ""): bigint | undefined {
  const value = /^[+-]?\d{1,1234}$/.test(word) ? BigInt(word) : undefined;
  return value !== undefined && value >= -LIMIT && value <= LIMIT ? value : undefined;
}

/** A whole number from 1 up. */
export function countIn(word?: string): bigint | undefined {
  const value = integerIn(word);
  return value && value > 0n ? value : undefined;
}

/** Pixels a cell. `-4` means 1/4. */
export function zoomIn(word?: string): number | undefined {
  const zoom = numberIn(word);
  return zoom && zoom < 0 ? -1 / zoom : positiveIn(word);
}

export function driftIn(words: readonly string[]): Drift | undefined {
  const [x, y] = words.map(fractionIn);
  return x && y && { dx: x[0] * y[1], dy: y[0] * x[1], period: x[1] * y[1] };
}

/** `255 200 0`, `#ffc800` or `Gold`. */
export function colourIn(words: readonly string[]): Colour | undefined {
  const name = words[0]?.toLowerCase() ?? "";
  if (Object.hasOwn(NAMED_COLOURS, name)) return NAMED_COLOURS[name];
  const digits = /^#([\da-f]{2})([\da-f]{2})([\da-f]{2})$/.exec(name)?.slice(1);
  const [red, green, blue] = digits?.map((pair) => parseInt(pair, 16)) ?? words.map(Number);
  const colour = [red, green, blue] as const;
  return colour.every((value) => Number.isInteger(value) && value >= 0 && value <= 255) ? colour : undefined;
}

/** The first quoted word, with `\n` as a line break. Its `#` codes are left for `fillCodes`. */
export function textIn(words: readonly string[]): string | undefined {
  return words
    .find((word) => /^".*"$/s.test(word))
    ?.slice(1, -1)
    .replace(/\\(.)/g, (_, sign: string) => (sign === "n" ? "\n" : sign));
}

/** What `textIn` reads back as `text`. */
export const quoted = (text: string): string =>
  `"${text.replace(/["\\]/g, "\\$&").replace(/\r\n?|\n/g, "\\n")}"`;

/** What the `#` codes of a label or a caption stand for. */
export interface TextFacts {
  readonly name?: string;
  readonly author?: string;
  readonly rule: string;
  readonly generation: bigint;
  /** Generations since the pattern's start. */
  readonly elapsed: bigint;
  readonly population: bigint;
}

const CODES: Readonly<Record<string, keyof TextFacts>> = {
  N: "name",
  O: "author",
  R: "rule",
  G: "elapsed",
  H: "elapsed",
  I: "generation",
  J: "generation",
  P: "population",
};

/** Only the facts that the text names are read, since a population may take time to count. */
export const fillCodes = (text: string, facts: TextFacts): string =>
  text.replace(/#([#NORGHIJP])/g, (_, code: string) =>
    code === "#" ? code : String(facts[CODES[code]] ?? ""),
  );
