/** What passes between the page, the board's worker and the workers that try placements. */
import type { Box, Cell, PatternInfo, Planes, Rule, Summary } from "@farlife/engine";
import type { Thumbnail } from "../../../worker/thumbnail.ts";

export interface FitQuestion {
  readonly board: Planes;
  /** False if the board was too large, and `board` is only the cells near the area. */
  readonly isWholeBoard: boolean;
  readonly piece: Planes;
  readonly rule: Rule;
  readonly generation: bigint;
  readonly info?: PatternInfo;
  readonly area: Box;
}

/** The piece in one orientation and phase, and where its corner goes. */
export interface FitPlace {
  readonly pose: Planes;
  readonly corner: Cell;
  /** In cells, from the middle of the area to the middle of the piece. */
  readonly distance: number;
}

/** The placements that have one outcome. */
export interface FitGroup {
  readonly key: string;
  readonly summary: Summary;
  readonly before: Thumbnail;
  readonly after: Thumbnail;
  readonly places: FitPlace[];
}

/** What a worker has found since its last report. */
export interface FitReport {
  readonly groups: readonly FitGroup[];
  readonly done: number;
  readonly total: number;
}
