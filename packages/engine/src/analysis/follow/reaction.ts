/** Steps a reaction until it is over: it vanishes, comes to rest, or falls into ships and parts that go their own ways. */
import type { Work } from "../../base/work.ts";
import { clustersOf } from "../running/clusters.ts";
import {
  areWithinReach,
  countCells,
  extentOf,
  filterCells,
  holdsCells,
  indexOfCell,
  withoutCells,
  type CellList,
} from "../shapes/cell-list.ts";
import type { BoardCopy } from "./board-copy.ts";
import { Comparison } from "./comparison.ts";
import {
  boundsOfDifference,
  cellsOfDifference,
  isDifferenceIn,
  firstCellOf,
  hashOfDifference,
  isAlike,
  isEmpty,
  type Difference,
} from "./difference.ts";
import { endingAs, isAtEdge } from "./endings.ts";
import { carriesSignal } from "./gaps.ts";
import { Offspring, OFFSPRING_GENERATIONS } from "./offspring.ts";
import { ShipSpotter, type SpottedShip } from "./ship-spotter.ts";
import { flightOf, reactionOf, type Branch, type SignalEnding, type Reaction } from "./stages.ts";

/**
 * A ship has left a reaction once it has flown this many generations. While the reaction goes on, it may yet be
 * needed there: a Herschel's first glider is often eaten, or cleans something up.
 */
const LEAVES_AFTER = { activity: 24n, rest: 12n };
/** Parts that are this far apart, in multiples of the range, are followed apart. */
const PARTS_APART = 40;
const PARTS_EVERY = 8;
/** A signal that has come to rest is watched this long, since a machine may store it as a block and read it again. */
const PATIENCE = 1024;
const LEAST_REST = 48;
/** A longer reaction goes on as a new stage. */
const LONGEST_STAGE = 4096;
/** In multiples of the square of the range: the missing cells that are new in an upset and in a wrecked machine. */
const UPSET_CELLS = 14;
const WRECK_CELLS = 48;
/** The largest signal, in the same unit. */
const MAX_CELLS = 1500;

function partsOf(difference: Difference, reach: number): Difference[] {
  const clusters = clustersOf(cellsOfDifference(difference), reach);
  if (clusters.length === 1) return [difference];
  return clusters.map((cluster) => {
    const within = (cells: CellList): CellList =>
      filterCells(cells, (x, y) => indexOfCell(cluster, x, y) >= 0);
    return { ...difference, present: within(difference.present), missing: within(difference.missing) };
  });
}

class ReactionRun {
  readonly #reaction: Reaction;
  readonly #board: BoardCopy;
  readonly #range: number;
  readonly #spotter: ShipSpotter;
  /** By the hash of each difference, the index of the last moment that was like it. */
  readonly #lastSeen = new Map<number, number>();
  /** The index of the moment since which nothing new has happened. */
  #restsFrom: number | null = null;

  constructor(reaction: Reaction, board: BoardCopy) {
    this.#reaction = reaction;
    this.#board = board;
    this.#range = board.simulator.rule.range;
    this.#spotter = new ShipSpotter(board.simulator.physics);
    reaction.moments = [reaction.moments[0]];
  }

  get #now(): Difference {
    return this.#reaction.moments.at(-1)!;
  }

  *run(): Work<void> {
    const { moments } = this.#reaction;
    const comparison = new Comparison(this.#now, this.#board);
    while (!isEmpty(this.#now)) {
      yield* this.#judge(yield* this.#spotter.look(moments));
      if (this.#reaction.next) return;
      moments.push(yield* comparison.step());
      yield;
    }
    const { generation } = moments.pop()!;
    const isEdge = moments.length > 0 && isAtEdge(this.#now, this.#board.simulator.rule);
    this.#end({ generation, how: isEdge ? "edge" : "eaten" });
  }

  /** Ends the reaction if it is over. `rest` is what the latest moment holds besides ships. */
  *#judge(rest: Difference): Work<void> {
    const { moments } = this.#reaction;
    if (isEmpty(rest)) return yield* this.#fork([]);
    if (this.#isWrecked()) return yield* this.#followOffspring();
    if (countCells(rest.present) + countCells(rest.missing) > MAX_CELLS * this.#range ** 2)
      return yield* this.#giveUp();

    const wait = this.#stateOf(rest) === "active" ? LEAVES_AFTER.activity : LEAVES_AFTER.rest;
    const hasLeft = ({ from, ship }: SpottedShip): boolean =>
      rest.generation - from >= wait + BigInt(ship.orbit.period);
    const hasShipLeft = this.#spotter.ships.some(hasLeft);
    const isDue = moments.length % PARTS_EVERY === 0 && !this.#isAtRest(rest) && this.#restsFrom === null;
    if (hasShipLeft || isDue) {
      const isAcrossEdge = isAtEdge(rest, this.#board.simulator.rule);
      const parts = isAcrossEdge ? [rest] : partsOf(rest, PARTS_APART * this.#range);
      if (hasShipLeft || parts.length > 1) return yield* this.#fork(parts);
    }
    yield* this.#judgeReturn();
  }

  /** Whether these cells were just the same two and four generations ago. */
  #isAtRest({ present, missing }: Difference): boolean {
    return [-3, -5].every((back) => {
      const earlier = this.#reaction.moments.at(back);
      return earlier && holdsCells(earlier.present, present) && holdsCells(earlier.missing, missing);
    });
  }

  /** How many of the missing cells are new, in multiples of the square of the range. */
  #activityWithout({ missing }: Difference): number {
    const earlier = this.#reaction.moments.at(-3)?.missing ?? missing;
    return countCells(withoutCells(missing, earlier)) / this.#range ** 2;
  }

  /** Whether the board without the signal has broken into chaos. */
  #isWrecked(): boolean {
    const isLarge = countCells(this.#now.missing) > 2 * WRECK_CELLS * this.#range ** 2;
    return isLarge && this.#activityWithout(this.#now) > WRECK_CELLS;
  }

  #stateOf(part: Difference): Reaction["beganAs"] {
    if (this.#isAtRest(part)) return "left over";
    const hasShip = this.#spotter.ships.some(({ isGap }) => !isGap);
    return hasShip && this.#activityWithout(part) > UPSET_CELLS ? "upset" : "active";
  }

  /** A difference that comes back is at rest, or else goes round or along a track, where each lap becomes a stage. */
  *#judgeReturn(): Work<void> {
    const { moments } = this.#reaction;
    const now = this.#now;
    const latest = moments.length - 1;
    const hash = hashOfDifference(now);
    const seen = this.#lastSeen.get(hash);
    this.#lastSeen.set(hash, latest);
    const isBack = seen !== undefined && isAlike(moments[seen], now);
    const isInPlace = isBack && String(firstCellOf(moments[seen])) === String(firstCellOf(now));
    if (this.#restsFrom !== null && latest - this.#restsFrom > LEAST_REST) this.#reaction.hasRested = true;
    if (!isInPlace) this.#restsFrom = null;
    const goesRound = isInPlace && this.#restsFrom === null && this.#hasWanderedSince(seen);
    const goesAlong = isBack && !isInPlace && seen === 0 && this.#spotter.ships.length === 0 && latest > 8;
    if (goesRound || goesAlong || (!isInPlace && latest >= LONGEST_STAGE)) {
      this.#reaction.next = [reactionOf(now)];
    } else if (isInPlace) {
      this.#restsFrom ??= seen;
      if (latest - this.#restsFrom < PATIENCE) return;
      const rest = moments[this.#restsFrom];
      moments.length = this.#restsFrom + 1;
      this.#end(yield* endingAs(rest, this.#board.simulator));
    }
  }

  #hasWanderedSince(index: number): boolean {
    const cells = cellsOfDifference(this.#now);
    const isAway = (moment: Difference): boolean =>
      !areWithinReach(cells, cellsOfDifference(moment), 0, 0, 4 * this.#range);
    return this.#reaction.moments.slice(index).some(isAway);
  }

  /** Ends the reaction with the ships that are flying, and with these other parts. */
  *#fork(parts: readonly Difference[]): Work<void> {
    const { generation } = this.#now;
    const branches: Branch[] = parts.map((part) => reactionOf(part, this.#stateOf(part)));
    for (const ship of this.#spotter.ships) {
      if (!ship.isGap || (yield* carriesSignal(ship.ship, this.#reaction.from, generation, this.#board)))
        branches.push(flightOf(ship, ship.from, generation));
    }
    if (branches.length > 0) {
      this.#reaction.next = branches;
      return;
    }
    // All that is left is the lack of ships that flew alone.
    const ending = yield* endingAs(this.#now, this.#board.simulator);
    this.#end({ ...ending, generation: this.#spotter.ships[0].from });
  }

  *#giveUp(): Work<void> {
    if (this.#spotter.ships.some(({ isGap }) => !isGap)) return yield* this.#fork([]);
    this.#end({ generation: this.#now.generation, how: "lost" });
  }

  /** Goes through the reaction again, and takes the first ship that descends from the signal. */
  *#followOffspring(): Work<void> {
    const start = this.#reaction.moments[0];
    const hasShip = this.#spotter.ships.some(({ isGap }) => !isGap);
    if (hasShip || start.present.length === 0) return yield* this.#giveUp();
    const moments = [start];
    const offspring = yield* Offspring.of(start, this.#board);
    const spotter = new ShipSpotter(this.#board.simulator.physics);
    this.#reaction.moments = moments;
    while (moments.length < OFFSPRING_GENERATIONS) {
      const now = yield* offspring.step();
      if (isEmpty(now)) return this.#end({ generation: now.generation, how: "destroyed" });
      // Offspring know nothing of edges, or of what comes from outside their window.
      const cells = yield* this.#board.cellsIn(boundsOfDifference(now), now.generation);
      if (!isDifferenceIn(cells, now)) return this.#end({ generation: now.generation, how: "lost" });
      moments.push(now);
      yield* spotter.look(moments);
      const left = spotter.ships.filter(({ from }) => now.generation - from >= LEAVES_AFTER.rest);
      if (left.length === 0) continue;
      this.#reaction.next = left.map((ship) => flightOf(ship, ship.from, now.generation));
      return;
    }
    const { right, left } = extentOf(this.#now.present);
    const hasSpread = right - left > PARTS_APART * this.#range;
    this.#end({ generation: start.generation + 1n, how: hasSpread ? "lost" : "destroyed" });
  }

  #end(ending: SignalEnding): void {
    this.#reaction.ending = ending;
    this.#reaction.next = [];
  }
}

export function exploreReaction(reaction: Reaction, board: BoardCopy): Work<void> {
  return new ReactionRun(reaction, board).run();
}
