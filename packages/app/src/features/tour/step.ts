import type { Stores } from "../../app/app.ts";
import type { SelectionStores } from "../selection/needs.ts";

export type TourStores = SelectionStores & Stores<"viewer">;

/** One step of the tour. All but `setUp` and `showMe` may read observables. */
export interface Step {
  readonly title: string;
  /** What there is to learn. */
  readonly lesson: string;
  /** What to do. */
  readonly task: { readonly mouse: unknown; readonly touch: unknown };
  /** Puts the step's board, camera and tool in place. What it starts must stop at `signal`. */
  setUp(signal: AbortSignal): Promise<void>;
  /** Does the task for the visitor. */
  readonly showMe: { readonly label?: string; run(): unknown };
  /** Whether the step must start again before `showMe` can work. */
  isSpoilt?(): boolean;
  /** What to say of what the visitor has done, if anything yet. */
  response(): { readonly text: string; readonly isDone: boolean } | null;
  /** Drawn over the board. */
  overlay?(): unknown;
}
