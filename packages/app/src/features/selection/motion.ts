import type { Transform } from "@farlife/engine";
import type { TaskId } from "../../common/messages.ts";
import { ratio } from "../../common/numbers.ts";
import type { Session } from "../../worker/session.ts";
import { PiecePast } from "./past.ts";
import { advancePiece, checkStep, leastStep, type Piece } from "./piece.ts";

/**
 * A change after which only the worker knows the piece's box: its cells run together, its ships move each by itself, or
 * it turns on a hexagonal grid. Without a count, time goes by the least step.
 */
export type Motion = "run" | "ships forward" | "ships back" | Transform;

export const isTurn = (motion: Motion): motion is Transform =>
  motion !== "run" && motion !== "ships forward" && motion !== "ships back";

/** Takes pieces through motions. It remembers the last one, so that going back undoes going forward. */
export class PieceMover {
  readonly #session: Session;
  readonly #past = new PiecePast();

  constructor(session: Session) {
    this.#session = session;
  }

  /** The board is only read, for its rule and generation. */
  async move(task: TaskId, piece: Piece, motion: Motion, count?: bigint): Promise<Piece> {
    const session = this.#session;
    const { signal, report } = session.task(task);
    const { rule, generation } = session.universe;
    const generations = count ?? leastStep(rule);
    const onProgress = (reached: bigint): void =>
      report({ fraction: ratio(reached - generation, generations) });
    const run = (from: Piece, length: bigint): Promise<Piece> =>
      advancePiece(from, session.universe, length, { signal, onProgress });
    if (isTurn(motion)) return (await import("./hexagons.ts")).turnHexagons(piece, motion);
    if (motion === "run") return this.#past.record(piece, await run(piece, generations), generations, rule);

    const past = motion === "ships back" ? this.#past.of(piece, rule) : null;
    if (past && generations <= past.elapsed) {
      checkStep(rule, generations);
      const elapsed = past.elapsed - generations;
      return this.#past.record(past.start, await run(past.start, elapsed), elapsed, rule, { isStart: true });
    }
    const { shiftShips, warningsOf } = await import("./ships.ts");
    const scene = { pattern: piece.cells, rule, generation };
    const shifted = await shiftShips(scene, motion === "ships back" ? -generations : generations, signal);
    for (const warning of warningsOf(shifted)) session.notify(warning, "warning");
    const moved = {
      cells: shifted.cells,
      box: shifted.cells.bounds!,
      xor: piece.xor,
      isPicked: piece.isPicked,
    };
    const hasRun = motion === "ships forward" && shifted.stayed === 0n && !shifted.wouldMeet;
    return hasRun ? this.#past.record(piece, moved, generations, rule) : moved;
  }
}
