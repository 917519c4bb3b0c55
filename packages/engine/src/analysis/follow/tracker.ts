import type { Box } from "../../base/box.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import type { Rule } from "../../rule/rule.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Position } from "../motion/motion.ts";

/** What a tracker needs of a Universe. */
export interface TrackedBoard {
  readonly generation: bigint;
  readonly revision: number;
  readonly population: bigint;
  readonly rule: Rule;
  readonly scene: Scene;
  /** The earliest board from which the present one follows by the rule alone. */
  readonly source: Scene;
  /** `present` is the same object for as long as no edit lies between one look and the next. */
  readonly stretches: { readonly present: object };
  snapshot(area: Box): Pattern;
}

export interface Fix {
  /**
   * `unborn`: the board is rewound to before it was there. `missing`: it is being looked for. `ended`: it came to an
   * end by the rule. `gone`: it was lost in any other way, such as an edit.
   */
  readonly state: "present" | "unborn" | "missing" | "ended" | "gone";
  /** The board's generation if it is present; otherwise that of its birth or end, or the last that is known. */
  readonly generation: bigint;
  /** Where it is at that generation. */
  readonly position: Position;
  /** Present while it is being looked for. Ask again once this resolves. */
  readonly search?: Promise<void>;
}

/** Keeps track of one moving thing while the board runs, jumps and rewinds. */
export interface Tracker {
  locate(board: TrackedBoard): Fix;
}
