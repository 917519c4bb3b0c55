/**
 * The board with the signal on it, at any generation from its first on.
 *
 * Tracing asks for a small area every few generations, and a large board is slow to take such short steps. So the
 * whole board goes in long strides, and a piece of it, with a margin that nothing can cross meanwhile, goes the rest
 * of the way on a second runner. The way back is by bookmarks.
 */
import { boxHolds, growBox, type Box } from "../../base/box.ts";
import { minBig } from "../../base/numbers.ts";
import type { Work } from "../../base/work.ts";
import { mayPaste } from "../../formats/script/mentions.ts";
import type { Schedule } from "../../formats/script/schedule.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import type { Scene } from "../../scene/scene.ts";
import { SHORT_RUN } from "../../steppers/auto/roles.ts";
import { Runner } from "../running/runner.ts";
import { Simulator } from "../running/simulator.ts";
import { sceneWithoutMarks, withoutMarks } from "../shapes/live-cells.ts";

/** The generations of a stride, under a rule of range 1. */
const STRIDE = 256;
/** A piece has this much more margin than its first use needs, so that it lasts while the signal moves on. */
const SLACK = 192n;
/** Steps this short never set off a trial of HashLife, which would not pay on a piece. */
const PIECE_STEP = SHORT_RUN - 2n;
/** Besides the first scene, this many of the latest bookmarks are kept. */
const MAX_BOOKMARKS = 12;
/** A bookmark is made unasked after running this far. */
const BOOKMARK_EVERY = 4096n;

/** What copies of one board run on. They take turns at it. */
export interface CopyRunners {
  /** Its runner has the whole board. */
  readonly simulator: Simulator;
  readonly pieceRunner: Runner;
  /** The pastes that the board's viewer script makes as it runs. */
  readonly pastes: Schedule | null;
  /** The copy whose board is on the runners. */
  user: BoardCopy | null;
}

export async function runnersFor(board: Scene): Promise<CopyRunners> {
  const { rule } = sceneWithoutMarks(board);
  const scripts = mayPaste(board.info) ? await import("../../formats/script/schedule.ts") : null;
  return {
    simulator: await Simulator.for(rule),
    pieceRunner: await Runner.for(rule),
    pastes: scripts && new scripts.Schedule(board.info, board.rule),
    user: null,
  };
}

/** The cells that lay in `box`. They are right for as long as no paste is made, in ever less of the box. */
interface Piece {
  readonly scene: Scene;
  readonly box: Box;
}

export class BoardCopy {
  readonly simulator: Simulator;
  readonly first: Scene;
  readonly #runners: CopyRunners;
  readonly #bookmarks: Scene[] = [];
  #lastBookmarked: bigint;
  #piece: Piece | null = null;

  constructor(first: Scene, runners: CopyRunners) {
    this.#runners = runners;
    this.simulator = runners.simulator;
    this.first = this.#studied(first);
    this.#lastBookmarked = first.generation;
  }

  /** The first generation after this one at which a script pastes something. */
  nextPasteAfter(generation: bigint): bigint | null {
    return this.#runners.pastes?.nextAfter(generation) ?? null;
  }

  /** Makes the generation that was last asked about quick to come back to. */
  bookmark(): void {
    if (this.#runners.user === this) this.offer(this.simulator.runner.scene);
  }

  /** Takes a later scene of this same board as a bookmark. */
  offer(scene: Scene): void {
    this.#lastBookmarked = scene.generation;
    if (this.#bookmarks.some(({ generation }) => generation === scene.generation)) return;
    this.#bookmarks.push(this.#studied(scene));
    if (this.#bookmarks.length > MAX_BOOKMARKS) this.#bookmarks.shift();
  }

  /** The latest generation, up to this one, at which the whole board stops. Large areas are cheapest there. */
  strideStartOf(generation: bigint): bigint {
    // On a bounded board, a piece would need all the edges.
    if (this.simulator.rule.topology) return generation;
    const stride = BigInt(Math.ceil(STRIDE / this.simulator.rule.range ** 2));
    let start = generation - ((generation - this.first.generation) % stride);
    for (let paste = this.nextPasteAfter(start); paste !== null && paste <= generation;) {
      start = paste;
      paste = this.nextPasteAfter(start);
    }
    return start;
  }

  *cellsIn(area: Box, generation: bigint): Work<Pattern> {
    const { runner, rule } = this.simulator;
    const { pieceRunner } = this.#runners;
    const start = this.strideStartOf(generation);
    const reach = growBox(area, (generation - start) * BigInt(rule.range));
    let piece = this.#runners.user === this ? this.#piece : null;
    if (piece?.scene.generation !== start || !boxHolds(piece.box, reach)) {
      yield* this.#goTo(start);
      if (start === generation) return runner.cellsIn(area);
      const box = growBox(reach, SLACK + BigInt(STRIDE) - (generation - start));
      piece = { scene: { pattern: runner.cellsIn(box), rule, generation: start }, box };
      this.#piece = piece;
      pieceRunner.load(piece.scene);
    } else if (pieceRunner.generation > generation) pieceRunner.load(piece.scene);
    while (pieceRunner.generation < generation)
      yield* pieceRunner.goOn(minBig(generation, pieceRunner.generation + PIECE_STEP));
    return pieceRunner.cellsIn(area);
  }

  /** A whole snapshot, which is also bookmarked. */
  *sceneAt(generation: bigint): Work<Scene> {
    yield* this.#goTo(generation);
    this.bookmark();
    return this.simulator.runner.scene;
  }

  /** Marks come and go with edits, but the rule of the simulator stays. */
  #studied({ pattern, rule, generation }: Scene): Scene {
    return { pattern: withoutMarks(pattern, rule), rule: this.simulator.rule, generation };
  }

  *#goTo(generation: bigint): Work<void> {
    const { runner } = this.simulator;
    let nearest = this.first;
    for (const scene of this.#bookmarks)
      if (scene.generation <= generation && scene.generation > nearest.generation) nearest = scene;
    const isUser = this.#runners.user === this;
    const isOnTheWay =
      runner.generation <= generation && runner.generation + BOOKMARK_EVERY > nearest.generation;
    if (!isUser) this.#piece = null;
    if (!isUser || !isOnTheWay) runner.load(nearest);
    else if (runner.generation > this.#lastBookmarked + BOOKMARK_EVERY) this.bookmark();
    this.#runners.user = this;
    while (runner.generation < generation) {
      const paste = this.nextPasteAfter(runner.generation);
      // Work may be dropped at any pause, and a board that is due a paste must not be left without it.
      for (const _ of runner.goOn(minBig(paste ?? generation, generation)))
        if (runner.generation !== paste) yield;
      if (runner.generation === paste) runner.load(this.#withPastes(runner.scene));
    }
  }

  #withPastes(scene: Scene): Scene {
    let { pattern } = scene;
    for (const { area, change } of this.#runners.pastes!.changesAt(scene.generation))
      pattern = pattern.erase(area).union(change(pattern.crop(area)));
    return { ...scene, pattern };
  }
}

/** The last number from `low` on that passes a test, given that `low` passes, `high` fails, and no failure is undone. */
export function* lastPassing(
  low: bigint,
  high: bigint,
  passes: (value: bigint) => Work<boolean>,
): Work<bigint> {
  while (high - low > 1n) {
    const middle = (low + high) / 2n;
    if (yield* passes(middle)) low = middle;
    else high = middle;
  }
  return low;
}
