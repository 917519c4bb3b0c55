import type { Box } from "../../base/box.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import type { Rule } from "../../rule/rule.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Position } from "../motion/motion.ts";

/** What a tracker needs of a Universe. */
export interface TrackedBoard {
  readonly generation: bigint;
  readonly revision: number;
  readonly rule: Rule;
  readonly scene: Scene;
  readonly timeline: { readonly edits: readonly bigint[] };
  snapshot(area: Box): Pattern;
}

export interface Fix {
  /**
   * `unborn`: the board is rewound to before it was there. `missing`: its end is being looked for. The last three are final:
   * `destroyed` and `at edge` happened at a known generation, and `gone` is any other end, such as an edit.
   */
  readonly state: "present" | "unborn" | "missing" | "destroyed" | "at edge" | "gone";
  /** The board's generation if it is present; otherwise that of its birth or end. */
  readonly generation: bigint;
  /** Where it is at that generation. */
  readonly position: Position;
  /** Present while a birth or end is still being looked for. Ask again once it resolves. */
  readonly search?: Promise<void>;
}

/** Keeps track of one moving thing while the board runs, jumps and rewinds. */
export interface Tracker {
  locate(board: TrackedBoard): Fix;
}
