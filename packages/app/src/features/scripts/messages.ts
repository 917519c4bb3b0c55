/** What passes between the page and a script's sandbox. */
import type { Box } from "@farlife/engine";
import type { Thumbnail } from "../../worker/thumbnail.ts";

const MIB = 2 ** 20;

export const LIMITS = {
  seconds: 30,
  /** What "Allow longer" adds. */
  moreSeconds: 600,
  outputs: 2000,
  /** Of all outputs together: their text, their numbers and their files. */
  outputBytes: 64 * MIB,
  /** Of one text. A longer one is cut. */
  characters: 20_000,
  rows: 1000,
  columns: 30,
  series: 6,
  /** Of one series. */
  points: 100_000,
  /** Of the board that a script leaves, as packed. */
  boardBytes: 256 * MIB,
  boardMemoryMiB: 512,
  /** Of what a script's variables hold. */
  memoryBytes: 1024 * MIB,
} as const;

/** `zoom` is pixels to a cell. */
export interface ScriptCamera {
  readonly x: bigint;
  readonly y: bigint;
  readonly zoom: number;
}

/** All that a script is given. */
export interface ScriptJob {
  readonly source: string;
  /** From `encodeSavedBoard`. */
  readonly board: Uint8Array;
  readonly selection: Box | null;
  readonly camera: ScriptCamera;
  readonly visible: Box;
}

export interface PatternPicture {
  readonly thumbnail: Thumbnail;
  readonly caption: string;
  /** The pattern as a file's text, unless it is too large. */
  readonly text: string | null;
}

export type Value = string | PatternPicture;

export interface Series {
  readonly name: string;
  readonly values: Float64Array;
}

export interface Plot {
  readonly x: Float64Array;
  readonly series: readonly Series[];
}

export type Output =
  | { readonly type: "line"; readonly values: readonly Value[] }
  | {
      readonly type: "table";
      readonly columns: readonly string[];
      readonly rows: readonly (readonly Value[])[];
    }
  | ({ readonly type: "plot" } & Plot)
  | { readonly type: "file"; readonly name: string; readonly bytes: Uint8Array };

/** What a script changed. Whatever it left alone is missing. */
export interface Changes {
  /** From `encodeSavedBoard`. */
  readonly board?: Uint8Array;
  readonly selection?: Box | null;
  /** The camera frames this box first, and then takes the fields of `camera`. */
  readonly fit?: Box;
  readonly camera: Partial<ScriptCamera>;
}

export interface ScriptFailure {
  readonly type: "failed";
  readonly message: string;
  readonly line: number | null;
}

export type Ending = ({ readonly type: "finished" } & Changes) | ScriptFailure;

export type Message = Output | Ending;
