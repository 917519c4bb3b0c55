/** Which board a result was computed from. The page and the worker both use it to tell when the result is stale. */
export interface Stamp {
  /** Differs between a worker and its successor, whose numbers start again. */
  readonly session: number;
  /** How many frames had been made. A stamp can reach the page before the frame that shows its board. */
  readonly frames: number;
  readonly origin: number;
  readonly revision: number;
  readonly generation: bigint;
  readonly lastChange: number;
  /** On a side trip, the stamp of the user's own board. */
  readonly ownBoard?: Stamp;
}

/** What must stay the same for a result to hold. */
const SCOPES = {
  /** Until another board is opened, or this one is cleared. */
  board: ["origin"],
  /** Until the board is edited, rewound or replaced. It may run. */
  run: ["origin", "revision"],
  /** Until any cell changes. */
  cells: ["origin", "revision", "generation"],
  /** For as long as Undo would take back the same change. */
  change: ["origin", "lastChange"],
} as const;

export type Scope = keyof typeof SCOPES;

/** During a side trip the user's board is still theirs, so it keeps its results, but its cells are not on screen. */
export function stillHolds(stamp: Stamp, now: Stamp, scope: Scope): boolean {
  if (stamp.session !== now.session)
    return scope === "board" && !!now.ownBoard && stillHolds(stamp, now.ownBoard, scope);
  return stamp.frames > now.frames || SCOPES[scope].every((key) => stamp[key] === now[key]);
}
