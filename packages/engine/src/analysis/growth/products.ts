/** What a growing board gains in a period, as objects. */
import { growBox } from "../../base/box.ts";
import type { Work } from "../../base/work.ts";
import { Pattern } from "../../pattern/pattern.ts";
import { divisorsOf, type Velocity } from "../motion/motion.ts";
import { countSpecies, type ObjectCount } from "../objects/counting.ts";
import { surveyOf } from "../objects/survey.ts";
import { clusterBoxesOf } from "../running/clusters.ts";
import type { Simulator } from "../running/simulator.ts";
import { isObjectIn, patternOfObjects, shiftObject, type BoardObject } from "../shapes/board-object.ts";
import { differing } from "../shapes/comparison.ts";
import type { Motions } from "./motions.ts";

/** Around each end, so that what is broken by cutting it out stays far from it. */
const MARGIN = 192n;
const MAX_CELLS = 2 ** 18;
/** The generations watched: enough for plain debris, and failing that for a Cordership to come round twice. */
const WATCHES = [40, 512];
const MAX_WORK = 2 ** 24;

const sumOf = (counts: readonly ObjectCount[]): number => counts.reduce((sum, { count }) => sum + count, 0);

/**
 * The far ends are cut out of the board now and a period later, as seen from `engineMove`. The cuts do the same harm to both,
 * so the difference of the two counts is the gain. Null if that is not all separate objects, as a wick is not.
 */
export function* productsOf(
  { scene, boards }: Motions,
  engineMove: Velocity,
  simulator: Simulator,
): Work<ObjectCount[] | null> {
  const next = boards[1].translate(-engineMove.dx, -engineMove.dy);
  const ends = clusterBoxesOf(differing(boards[0], next), MARGIN).map((box) => growBox(box, MARGIN));
  const endsOf = (board: Pattern): Pattern => Pattern.empty.union(...ends.map((box) => board.crop(box)));
  const now = endsOf(boards[0]);
  const later = endsOf(next);
  if (later.population > MAX_CELLS) return null;
  const cellsOf = (objects: readonly BoardObject[]): bigint =>
    patternOfObjects(objects, scene.generation).population;
  for (const watch of WATCHES) {
    const effort = {
      generations: Math.min(watch, Math.floor(MAX_WORK / Number(later.population))),
      work: Infinity,
    };
    const before = (yield* surveyOf({ ...scene, pattern: now }, effort, simulator.physics)).objects;
    const after = (yield* surveyOf({ ...scene, pattern: later }, effort, simulator.physics)).objects;
    if (cellsOf(after) - cellsOf(before) !== later.population - now.population) continue;
    const countsBefore = yield* countSpecies(before, simulator);
    const countsAfter = yield* countSpecies(after, simulator);
    const counted = new Map(countsBefore.map(({ species, count }) => [species.apgcode, count]));
    const gains = countsAfter
      .map(({ species, count, members }) => ({
        species,
        count: count - (counted.get(species.apgcode) ?? 0),
        members: members.map((one) =>
          shiftObject(one, BigInt(engineMove.dx), BigInt(engineMove.dy), BigInt(engineMove.period)),
        ),
      }))
      .filter(({ count }) => count !== 0);
    // A thing that only gets longer is lost as one object and gained as another, or keeps its `ov_` code.
    const hasOnlyGained =
      gains.length > 0 &&
      gains.every(({ count }) => count > 0) &&
      sumOf(gains) === sumOf(countsAfter) - sumOf(countsBefore);
    if (hasOnlyGained) return gains.sort((a, b) => b.count - a.count);
  }
  return null;
}

/** The least time after which a gun's streams are the same again. `ships` are at their heads, a period after `motions`. */
export function streamPeriodOf(
  ships: readonly BoardObject[],
  period: number,
  { scene, boards, moves }: Motions,
): number {
  const generation = scene.generation + BigInt(moves[0].period);
  const isFollowed = (ship: BoardObject, gap: number): boolean =>
    isObjectIn(boards[1], { ...ship, generation: ship.generation + BigInt(gap) }, generation);
  const regular = ships.filter((ship) => isFollowed(ship, period));
  return (
    divisorsOf(period).find((gap) => regular.length > 0 && regular.every((ship) => isFollowed(ship, gap))) ??
    period
  );
}
