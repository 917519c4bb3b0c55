export type Signal = "glider" | "LWSS" | "MWSS" | "Herschel" | "B-heptomino";

/** What a part does to its `input`. Unless it is for one use, it is then just as it would have been without it. */
export type PartClaim = {
  /** The part's own period, if it is not still. */
  readonly period?: number;
  /** The fewest generations by which one input can follow another. */
  readonly repeatTime?: number;
} & (
  | {
      readonly kind: "reflector";
      /** In degrees. */
      readonly turn: number;
      /** A glider's colour is that of the chessboard square under its middle, in the phase .O./..O/OOO or a turn of it. */
      readonly changesColour: boolean;
      /** One glider comes out for this many that go in. */
      readonly every?: number;
    }
  | {
      /** A Herschel comes out, at generation `delay`. */
      readonly kind: "conduit";
      readonly takes: Signal;
      /** How it lies beside a Herschel that went in: forward, back, left or right, with x for mirrored. */
      readonly way?: `${"F" | "B" | "L" | "R"}${"x" | ""}`;
      readonly delay: number;
    }
  /** So many `gliders` come out. An eater gives none. */
  | { readonly kind: "converter"; readonly takes: Signal; readonly gliders: number }
  /** A glider uses the part up, and only `gliders` are left. */
  | { readonly kind: "one-time"; readonly gliders: number; readonly turn?: number }
  /** A glider is used up in moving the part. */
  | { readonly kind: "pull"; readonly dx: number; readonly dy: number }
);

/** What a built-in pattern does. A test checks every figure; (dx, dy) is the move in one period. */
export type Claim =
  | PartClaim
  /** At generation `at`, gliders that could have come from any distance are the built-in pattern `makes`. */
  | { readonly kind: "synthesis"; readonly gliders: number; readonly makes: string; readonly at: number }
  | { readonly kind: "still life" }
  /** `from` is the first generation of the cycle, where that is not 0. */
  | { readonly kind: "oscillator"; readonly period: number; readonly from?: number }
  | { readonly kind: "gun"; readonly period: number }
  /** A `trail` is left by live cells that are a spaceship. */
  | {
      readonly kind: "spaceship" | "puffer" | "trail";
      readonly period: number;
      readonly dx: number;
      readonly dy: number;
    }
  | { readonly kind: "replicator"; readonly period: number; readonly copies: number }
  | { readonly kind: "settles"; readonly at: number; readonly population: number }
  | { readonly kind: "dies"; readonly at: number }
  | { readonly kind: "grows"; readonly rate: "linear" | "quadratic" };

export interface LibraryPattern {
  /** Scripts depend on ids and aliases, so none is ever renamed or removed. */
  readonly id: string;
  readonly name: string;
  readonly aliases?: readonly string[];
  /** Why it is worth watching. */
  readonly note: string;
  readonly discoverer?: string;
  /** Life, unless stated. */
  readonly rule?: string;
  readonly claim: Claim;
  /** An RLE body, or a way to load one. */
  readonly cells: string | (() => Promise<string>);
  /** The signal that shows a part at work, as an RLE body from the same corner. The bare part is without it. */
  readonly input?: string;
  /** Likewise, what catches the Herschel that comes out, which would otherwise wreck the part. */
  readonly stopper?: string;
}

export interface LibraryGroup {
  readonly title: string;
  readonly patterns: readonly LibraryPattern[];
}
