import type { Patch } from "../pattern/patch.ts";
import type { Scene } from "./scene.ts";

/** How a board came to be: a scene, and in order the edits and changes of rule made to it as it ran. */
export interface Past {
  readonly start: Scene;
  readonly changes: readonly { readonly generation: bigint; readonly change: Patch | Scene }[];
}

/** A whole timeline. The board has `done` of the changes behind it; after a rewind, the rest lie ahead. */
export interface Course extends Past {
  readonly done: number;
  /** The furthest generation that the board has reached. */
  readonly end?: bigint;
}
