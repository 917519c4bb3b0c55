/** Decides whether objects that each repeat alone will ever disturb one another. */
import { maxBig } from "../../base/numbers.ts";
import type { Work } from "../../base/work.ts";
import { isMoving, gcd, lcm } from "../motion/motion.ts";
import { relativeVelocity, shadowOf, type Path } from "../motion/paths.ts";
import type { Physics } from "../running/physics.ts";
import { pathOf, type BoardObject } from "../shapes/board-object.ts";
import { DisjointSets } from "../shapes/disjoint-sets.ts";
import { phasesOf } from "../shapes/orbit.ts";
import { doInteract, PassJudge, passOf, type Closeness, type Pass } from "./passes.ts";

/** A generation whose next step is not what the objects would do apart. It is `unknown` if they pass too often to tell. */
export type Meeting = bigint | "never" | "unknown";

type Traveller = Path & { readonly object: BoardObject };

/** Past this many pairs in one lane, or this many that brush each other, nothing is proved about a board. */
const MAX_PAIRS = 2 ** 21;
const MAX_BRUSHES = 2 ** 18;

function groupByVelocity(objects: readonly BoardObject[]): BoardObject[][] {
  const fleets = new Map<string, BoardObject[]>();
  for (const object of objects) {
    const { period, dx, dy } = object.orbit;
    const common = gcd(period, gcd(dx, dy));
    const key = `${period / common} ${dx / common} ${dy / common}`;
    if (fleets.has(key)) fleets.get(key)!.push(object);
    else fleets.set(key, [object]);
  }
  return [...fleets.values()];
}

/** The pairs, one from each fleet, that share a lane: a sweep across the direction of their relative motion. */
function* pairsInOneLane(
  a: readonly Traveller[],
  b: readonly Traveller[],
): Generator<[Traveller, Traveller]> {
  const { dx, dy } = relativeVelocity(a[0].velocity, b[0].velocity);
  const lanes = [a, b].flatMap((fleet, side) =>
    fleet.map((traveller) => ({ traveller, side, shadow: shadowOf(traveller.box, BigInt(dy), BigInt(-dx)) })),
  );
  lanes.sort((p, q) => (p.shadow[0] < q.shadow[0] ? -1 : 1));
  const open: (typeof lanes)[] = [[], []];
  for (const lane of lanes) {
    open[1 - lane.side] = open[1 - lane.side].filter((other) => other.shadow[1] >= lane.shadow[0]);
    for (const other of open[1 - lane.side]) yield [lane.traveller, other.traveller];
    open[lane.side].push(lane);
  }
}

/** The passes from generation `from` on in which something may happen, the last first. Null if there are too many. */
function* passesOf(objects: readonly BoardObject[], from: bigint, physics: Physics): Work<Pass[] | null> {
  const groups = groupByVelocity(objects);
  if (groups.length < 2) return [];
  const fleets: Traveller[][] = [];
  const judge = new PassJudge(physics);
  const brushes = new Map<Pass, Closeness>();
  let pairs = 0;
  for (const group of groups) {
    const fleet: Traveller[] = [];
    for (const object of group) {
      fleet.push({ object, ...pathOf(object, from) });
      yield;
    }
    for (const other of fleets) {
      for (const [a, b] of pairsInOneLane(fleet, other)) {
        const pass = passOf(a.object, b.object, from, physics.reach);
        const closeness = pass ? yield* judge.closenessOf(pass) : "clear";
        if (closeness !== "clear") brushes.set(pass!, closeness);
        if (++pairs > MAX_PAIRS || brushes.size > MAX_BRUSHES) return null;
        yield;
      }
    }
    fleets.push(fleet);
  }
  const passes = [...brushes.keys()].sort((a, b) => (a.first < b.first ? -1 : 1));
  const crowded = crowdedAmong(passes);
  return passes.filter((pass) => crowded.has(pass) || brushes.get(pass) === "suspect").reverse();
}

/** Of passes in order of their starts, those that share an object and a generation with another. */
function crowdedAmong(passes: readonly Pass[]): Set<Pass> {
  const crowded = new Set<Pass>();
  const latest = new Map<BoardObject, Pass>();
  for (const pass of passes) {
    for (const object of pass.objects) {
      const other = latest.get(object);
      if (other && other.last >= pass.first) crowded.add(other).add(pass);
      if (!other || other.last < pass.last) latest.set(object, pass);
    }
  }
  return crowded;
}

/** The objects of the passes, in parties that share no pass. Three can cause a birth that no two would. */
function partiesOf(passes: readonly Pass[]): BoardObject[][] {
  const objects = [...new Set(passes.flatMap((pass) => pass.objects))];
  const numbers = new Map(objects.map((object, i) => [object, i]));
  const sets = new DisjointSets(objects.length);
  for (const {
    objects: [a, b],
  } of passes)
    sets.join(numbers.get(a)!, numbers.get(b)!);
  return sets.group(objects);
}

/**
 * Goes through the meetings from generation `from` on, until `isEnough` says to stop, and gives the last that it came
 * to. Only objects of unlike velocity are considered: see `timeToProveApart` for the others.
 */
function* findMeeting(
  objects: readonly BoardObject[],
  from: bigint,
  physics: Physics,
  isEnough: (generation: bigint, found: Meeting) => boolean,
): Work<Meeting> {
  const waiting = yield* passesOf(objects, from, physics);
  if (!waiting) return "unknown";
  let found: Meeting = "never";
  let current: Pass[] = [];
  for (let generation = from; waiting.length + current.length > 0; generation++) {
    if (current.length === 0) generation = maxBig(generation, waiting.at(-1)!.first);
    if (isEnough(generation, found)) break;
    while (waiting.length > 0 && waiting.at(-1)!.first <= generation) current.push(waiting.pop()!);
    if (partiesOf(current).some((party) => doInteract(party, generation, physics))) found = generation;
    current = current.filter((pass) => pass.last > generation);
    yield;
  }
  return found;
}

export function firstMeeting(objects: readonly BoardObject[], from: bigint, physics: Physics): Work<Meeting> {
  return findMeeting(objects, from, physics, (_, found) => found !== "never");
}

export function lastMeetingBefore(
  end: bigint,
  objects: readonly BoardObject[],
  from: bigint,
  physics: Physics,
): Work<Meeting> {
  return findMeeting(objects, from, physics, (generation) => generation >= end);
}

export const commonPeriod = (objects: readonly BoardObject[]): number =>
  objects.reduce((period, { orbit }) => lcm(period, orbit.period), 1);

/** Below this, watching for the common period of all is cheaper than working out who is near whom. */
const SHORT_PERIOD = 60;

/** How long objects of like velocity must be seen not to interact, for every mix of their phases to have come up. */
export function* timeToProveApart(objects: readonly BoardObject[]): Work<number> {
  let longest = 1;
  for (const fleet of groupByVelocity(objects)) {
    const common = commonPeriod(fleet);
    if (
      isMoving(fleet[0].orbit) ||
      fleet[0].orbit.physics.rule.range > 1 ||
      common <= SHORT_PERIOD ||
      fleet.some(({ orbit }) => orbit.period === common)
    ) {
      longest = Math.max(longest, common);
      continue;
    }
    /** For each cell, the common period of the oscillators that ever have a cell beside it. */
    const periods = new Map<string, number>();
    for (const { orbit, x, y } of fleet) {
      if (orbit.period === 1) continue;
      const visited = new Set<string>();
      for (const phase of phasesOf(orbit)) {
        for (let i = 0; i < phase.length; i += 3) {
          if (visited.size === visited.add(`${phase[i]} ${phase[i + 1]}`).size) continue;
          for (let n = 0; n < 9; n++) {
            const key = `${x + BigInt(phase[i] + (n % 3) - 1)} ${y + BigInt(phase[i + 1] + Math.floor(n / 3) - 1)}`;
            periods.set(key, lcm(periods.get(key) ?? 1, orbit.period));
            longest = Math.max(longest, periods.get(key)!);
          }
        }
        yield;
      }
    }
  }
  return longest;
}
