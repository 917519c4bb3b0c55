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

/** A two-state rule on the 3x3 neighbourhood, and the board it runs on. Make one with `parseRule`. */
export interface Rule {
  /** The canonical spelling, with the board's suffix if it has one. Equal rules have equal text. */
  readonly text: string;
  /** The next state for each 3x3 block, indexed row by row: NW is worth 256, the centre 16, SE 1. */
  readonly table: Uint8Array;
  /** Null on the unbounded board. */
  readonly topology: Topology | null;
}
