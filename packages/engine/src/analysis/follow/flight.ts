/**
 * Finds where a flight ends. Near other things the ship is stepped, with and without. Where the lane ahead holds
 * nothing but what moves with it, the ship leaps, and the board is then asked whether it got there.
 */
import { boxHolds, growBox, joinBoxes, type Box } from "../../base/box.ts";
import { maxBig, minBig } from "../../base/numbers.ts";
import type { Work } from "../../base/work.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import { boardBox } from "../../rule/topology.ts";
import { boxOfObject, cellsOfObjects, isObjectIn } from "../shapes/board-object.ts";
import { isSameList } from "../shapes/cell-list.ts";
import { lastPassing, type BoardCopy } from "./board-copy.ts";
import { Comparison } from "./comparison.ts";
import { differenceOfShip, reactionOf, type Flight } from "./stages.ts";

/** The generations that are stepped between two looks at the lane. A shorter leap would not pay for the look. */
const STEPPED = 96n;
/** The lane is looked at this many generations ahead first, which costs little on any board. */
const NEAR = 768n;
/** The margin of a lane, in multiples of the range. No board shows that a gap was hit, so its lane is wide. */
const LANE_MARGIN = { ship: 5, gap: 24 };
/** After this many looks that each found something in the lane, as beside a wick, the ship leaps all the same. */
const MAX_BLOCKED_LOOKS = 6;
/** The lane is searched in at most this many pieces, of at least so many generations. */
const MAX_PIECES = 256;
const SHORTEST_PIECE = 16n;

/** The ground that the ship covers between two generations, with the margin of its lane. */
function laneOf({ ship, isGap }: Flight, first: bigint, last: bigint): Box {
  const margin = LANE_MARGIN[isGap ? "gap" : "ship"] * ship.orbit.physics.rule.range;
  return growBox(joinBoxes(boxOfObject(ship, first), boxOfObject(ship, last)), BigInt(margin));
}

/** The cells in an area that do not move with the ship. */
function* obstaclesIn(area: Box, flight: Flight, board: BoardCopy): Work<Pattern> {
  const { period, dx, dy } = flight.ship.orbit;
  const moved = { ...area, x: area.x + BigInt(dx), y: area.y + BigInt(dy) };
  const generation = board.strideStartOf(flight.to);
  const now = yield* board.cellsIn(area, generation);
  // A bounded board goes on whole, and will have to come back.
  if (board.simulator.rule.topology) board.bookmark();
  const later = yield* board.cellsIn(moved, generation + BigInt(period));
  return now.translate(dx, dy).xor(later);
}

/** The generation, up to `last`, until which the ship meets neither an edge nor what now lies in its lane. */
function* clearUntil(flight: Flight, last: bigint, board: BoardCopy): Work<bigint> {
  const { topology } = board.simulator.rule;
  const obstacles = yield* obstaclesIn(laneOf(flight, flight.to, last), flight, board);
  const pieces = [{ first: flight.to, last, near: obstacles }];
  for (let count = 0; pieces.length > 0; count++) {
    const piece = pieces.pop()!;
    const lane = laneOf(flight, piece.first, piece.last);
    const near = piece.near.crop(lane);
    const isOnBoard = !topology || boxHolds(boardBox(topology), lane);
    if (isOnBoard && near.population === 0n) continue;
    if (piece.last - piece.first <= SHORTEST_PIECE || count > MAX_PIECES) return piece.first;
    const middle = (piece.first + piece.last) / 2n;
    pieces.push({ first: middle, last: piece.last, near }, { first: piece.first, last: middle, near });
  }
  return last;
}

/** Takes the flight to `target`, or to shortly before something crossed the lane and hit the ship. */
function* leap(flight: Flight, target: bigint, board: BoardCopy): Work<void> {
  function* isThere(generation: bigint): Work<boolean> {
    const cells = yield* board.cellsIn(boxOfObject(flight.ship, generation), generation);
    return isObjectIn(cells, flight.ship, generation);
  }
  if (flight.isGap || (yield* isThere(target))) {
    flight.to = target;
    return;
  }
  const last = yield* lastPassing(flight.to, target, function* (generation) {
    const isFound = yield* isThere(generation);
    if (isFound) board.bookmark();
    return isFound;
  });
  flight.to = maxBig(flight.to, last - STEPPED / 2n);
}

/** Steps the flight to `last`, or until it meets something. */
function* stepFlight(flight: Flight, last: bigint, board: BoardCopy): Work<void> {
  const start = differenceOfShip(flight, flight.to, board.simulator.rule);
  const comparison = new Comparison(start, board);
  while (flight.to < last) {
    const now = yield* comparison.step();
    const expected = cellsOfObjects([flight.ship], now.generation, now.origin);
    const own = flight.isGap ? now.missing : now.present;
    const other = flight.isGap ? now.present : now.missing;
    if (other.length > 0 || !isSameList(own, expected)) {
      flight.next = [reactionOf(now)];
      return;
    }
    flight.to = now.generation;
    yield;
  }
}

/** Explores a flight until it ends, or is known to last until a generation. */
export function* exploreFlight(flight: Flight, until: bigint, board: BoardCopy): Work<void> {
  let blockedLooks = 0;
  while (!flight.next && flight.to < until) {
    const flown = flight.to - flight.from;
    if (flown >= STEPPED) {
      // The longer it has flown, the further it is likely to go.
      const furthest = minBig(flight.to + (flown * flown) / 16n, maxBig(until, flight.to + NEAR));
      const near = minBig(furthest, flight.to + NEAR);
      let target = yield* clearUntil(flight, near, board);
      if (target === near && near < furthest) target = yield* clearUntil(flight, furthest, board);
      blockedLooks = target - flight.to < STEPPED ? blockedLooks + 1 : 0;
      if (blockedLooks > MAX_BLOCKED_LOOKS && !flight.isGap) target = minBig(furthest, flight.to + flown);
      if (target - flight.to >= STEPPED) yield* leap(flight, target, board);
      if (flight.to === furthest) continue;
    }
    yield* stepFlight(flight, flight.to + STEPPED, board);
  }
}
