/** Traces a signal backwards. The rule cannot be run that way, so earlier ships are tried, to see which leads to it. */
import { maxBig } from "../../base/numbers.ts";
import type { Work } from "../../base/work.ts";
import { distanceBetween, positionAt } from "../motion/motion.ts";
import { boxOfObject, courseOf, isObjectIn, type BoardObject } from "../shapes/board-object.ts";
import { squareAround } from "../shapes/samples.ts";
import { lastPassing, type BoardCopy } from "./board-copy.ts";
import { exploreBranch } from "./choice.ts";
import { smallShipsNear } from "./pick.ts";
import { flightOf, isSameShip, type Branch, type Flight } from "./stages.ts";

/** How long before a ship's birth its ancestors are looked for, in turn, and how many are tried each time. */
const LOOKS_BACK = [32n, 96n, 256n, 640n, 1536n];
const MAX_TRIED = 6;
const MAX_STAGES = 24;

/** The first generation from which a flight's ship is on the board. */
export function* firstGenerationOf({ ship, from }: Flight, board: BoardCopy): Work<bigint> {
  function* isThere(back: bigint): Work<boolean> {
    const generation = from - back;
    return isObjectIn(yield* board.cellsIn(boxOfObject(ship, generation), generation), ship, generation);
  }
  const most = from - board.first.generation;
  if (most <= 0n) return from;
  if (yield* isThere(most)) return from - most;
  let back = 0n;
  let further = 64n;
  while (further < most) {
    yield* board.sceneAt(from - further);
    if (!(yield* isThere(further))) break;
    back = further;
    further *= further / 16n;
  }
  const found = yield* lastPassing(back, further < most ? further : most, function* (tried) {
    const isFound = yield* isThere(tried);
    if (!isFound) board.bookmark();
    return isFound;
  });
  return from - found;
}

/** The stages from `first` to the reaction that the flight comes out of, if there is such a way. */
function* wayTo(flight: Flight, first: Branch, board: BoardCopy): Work<Branch[] | null> {
  const ways = [[first]];
  for (let count = 0; ways.length > 0 && count < MAX_STAGES; count++) {
    const way = ways.pop()!;
    const last = way.at(-1)!;
    if (last.type === "flight" && isSameShip(last, flight)) {
      if (way.length === 1) return null;
      flight.from = maxBig(flight.from, last.from);
      const reaction = way.at(-2)!;
      reaction.next = reaction.next!.map((branch) => (branch === last ? flight : branch));
      return way.slice(0, -1);
    }
    if (last.from > flight.from + 8n) continue;
    yield* exploreBranch(last, flight.from, board);
    ways.push(...(last.next ?? []).map((branch) => [...way, branch]));
  }
  return null;
}

/** The stages that lead to a flight from an earlier ship. Null if none is found, as for a gun's glider. */
export function* ancestryOf(flight: Flight, board: BoardCopy): Work<Branch[] | null> {
  const { physics, rule } = board.simulator;
  const birthplace = positionAt(courseOf(flight.ship), flight.from);
  const cell = [birthplace.x, birthplace.y] as const;
  for (const back of LOOKS_BACK) {
    const generation = maxBig(flight.from - back, board.first.generation);
    if (generation >= flight.from) break;
    const radius = 24 + Number(back) / 2;
    const pattern = yield* board.cellsIn(squareAround(cell, BigInt(radius * rule.range)), generation);
    board.bookmark();
    const ships = yield* smallShipsNear({ pattern, rule, generation }, cell, radius, physics);
    // The likeliest are those that would soon be nearest.
    const missOf = (ship: BoardObject): number =>
      distanceBetween(birthplace, positionAt(courseOf(ship), (generation + flight.from) / 2n));
    for (const ship of ships.sort((a, b) => missOf(a) - missOf(b)).slice(0, MAX_TRIED)) {
      const way = yield* wayTo(flight, flightOf({ ship, isGap: false }, generation), board);
      if (way) return way;
    }
    if (generation === board.first.generation) break;
  }
  return null;
}
