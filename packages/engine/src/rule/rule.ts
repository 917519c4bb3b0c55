/** The shape of a bounded board, whose x runs from -floor(width / 2), and likewise y. */
export interface Topology {
  readonly kind: "plane" | "torus" | "klein" | "cross" | "sphere";
  /** 0 means that the axis has no end. */
  readonly width: number;
  readonly height: number;
  /** Added to x on crossing the top or bottom edge. */
  readonly shiftX: number;
  /** Added to y on crossing the left or right edge. */
  readonly shiftY: number;
  /** Crossing the top or bottom edge mirrors x. */
  readonly mirrorX: boolean;
  /** Crossing the left or right edge mirrors y. */
  readonly mirrorY: boolean;
}

/** Numbers of neighbours, as spans in rising order. */
export type Counts = readonly (readonly [least: number, most: number])[];

/** What a rule's states mean. */
export type Family =
  | { readonly kind: "two-state" }
  /** Odd states are alive and follow `table`; the rest of a state is a mark. State 6 kills its neighbours. */
  | { readonly kind: "history" | "super" }
  /** State 1 follows `table`. A cell that fails to survive ages through the other states, inert. */
  | { readonly kind: "generations" }
  /** Larger than Life and HROT. The counts leave the cell itself out; `neighbourhood` is what follows N. */
  | {
      readonly kind: "larger";
      readonly neighbourhood: string;
      readonly survival: Counts;
      readonly birth: Counts;
    }
  /** Defined by the text of a rule file. */
  | { readonly kind: "table"; readonly name: string };

/** A rule and the board it runs on, as plain data. Make one with `parseRule`. */
export interface Rule {
  /** The canonical spelling, with the board's suffix if it has one. Equal rules have equal text and source. */
  readonly text: string;
  /**
   * Whether a cell lives on, for each 3x3 block of live and dead cells, indexed row by row: NW is worth 256,
   * the centre 16, SE 1. A `larger` rule fills in only the first and last entries, which give its background.
   * A `table` rule leaves them all 0.
   */
  readonly table: Uint8Array;
  /** Null on the unbounded board. */
  readonly topology: Topology | null;
  /** From 2 to 256, counting the empty state 0. */
  readonly states: number;
  /** How far a cell sees, along either axis. */
  readonly range: number;
  /** A hexagonal grid is the square one sheared, so that NE and SW are not neighbours. */
  readonly grid: "square" | "hexagonal";
  readonly family: Family;
  /** The rule file that must travel with `text`. Null if the text is enough. */
  readonly source: string | null;
}

export const sameRule = (a: Rule, b: Rule): boolean => a.text === b.text && a.source === b.source;

/** Whether the rule's states are marks on a two-state pattern: History or Super. */
export const hasMarks = ({ family }: Rule): boolean => family.kind === "history" || family.kind === "super";
