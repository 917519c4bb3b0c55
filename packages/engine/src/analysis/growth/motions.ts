/**
 * Takes a growing board apart by how its parts move. Over a whole period each engine, and each far end of what it
 * has sent out, comes back moved; the streams between them come back under the move of either end.
 */
import type { Work } from "../../base/work.ts";
import type { Cell, Pattern } from "../../pattern/pattern.ts";
import type { Scene } from "../../scene/scene.ts";
import { DEBRIS_PERIOD, gcd, lcm, primeFactorsOf, type Velocity } from "../motion/motion.ts";
import type { Simulator } from "../running/simulator.ts";
import { unmatched } from "../shapes/comparison.ts";
import { squareAround } from "../shapes/samples.ts";

export interface Motions {
  readonly scene: Scene;
  /** The board now, and after one and two periods. */
  readonly boards: readonly [Pattern, Pattern, Pattern];
  /** All of one period. Each cell comes back under one of them at least. */
  readonly moves: readonly Velocity[];
}

/** The true period can be this many times the population's, which is blind to a glider's phase and to symmetry. */
const MULTIPLES = [1, 2, 4, 3, 6, 8, 12];
const GLIDER_PERIOD = 4;
const PATCH_RADIUS = 12n;
const MAX_ROUNDS = 6;

/** The two ends of the outermost row or column on each side. */
function cornersOf(pattern: Pattern): Cell[] {
  const box = pattern.bounds!;
  const sides = [
    { ...box, height: 1n },
    { ...box, width: 1n },
    { ...box, y: box.y + box.height - 1n, height: 1n },
    { ...box, x: box.x + box.width - 1n, width: 1n },
  ];
  return sides.flatMap((side): Cell[] => {
    const { x, y, width, height } = pattern.crop(side).bounds!;
    return [
      [x, y],
      [x + width - 1n, y + height - 1n],
    ];
  });
}

const reversed = ({ period, dx, dy }: Velocity): Velocity => ({ period, dx: 0 - dx, dy: 0 - dy });

/**
 * Adds to `moves` those that show at the corners of what is not yet accounted for, and tells whether all then is.
 * `boards` are a period apart, forwards or backwards in time.
 */
function* findMoves(
  boards: readonly Pattern[],
  moves: Velocity[],
  period: number,
  { physics }: Simulator,
): Work<boolean> {
  let now = boards[0];
  let later = boards[1];
  function* removeMatching(move: Velocity): Work<void> {
    now = unmatched(now, boards[1], move);
    yield;
    later = unmatched(later, boards[2], move);
    yield;
  }
  for (const move of moves) yield* removeMatching(move);
  for (let round = 0; round < MAX_ROUNDS && now.bounds && later.bounds; round++) {
    const from = cornersOf(now);
    const to = cornersOf(later);
    const known = moves.length;
    for (const [i, [x, y]] of from.entries()) {
      const move = { period, dx: Number(to[i][0] - x), dy: Number(to[i][1] - y) };
      if (moves.some(({ dx, dy }) => dx === move.dx && dy === move.dy)) continue;
      const patch = boards[0].crop(squareAround([x, y], PATCH_RADIUS));
      const isInReach = Math.max(Math.abs(move.dx), Math.abs(move.dy)) <= period * physics.rule.range;
      if (
        !isInReach ||
        !patch.translate(move.dx, move.dy).equals(boards[1].crop(squareAround(to[i], PATCH_RADIUS)))
      )
        continue;
      moves.push(move);
      yield* removeMatching(move);
    }
    if (moves.length === known) break;
  }
  return !now.bounds;
}

function* motionsOver(scene: Scene, period: number, simulator: Simulator): Work<Motions | null> {
  const next = yield* simulator.runner.run(scene, scene.generation + BigInt(period));
  const last = yield* simulator.runner.run(next, next.generation + BigInt(period));
  const boards = [scene.pattern, next.pattern, last.pattern] as const;
  const moves: Velocity[] = [];
  if (!(yield* findMoves(boards, moves, period, simulator))) return null;
  // A stream only gains cells, so its engine's move accounts for all of it. Its far end shows when time runs backwards.
  const backwards = moves.map(reversed);
  yield* findMoves(boards.toReversed(), backwards, period, simulator);
  return { scene, boards, moves: backwards.map(reversed) };
}

/** Null if the board does not come apart so. */
export function* motionsOf(
  scene: Scene,
  populationPeriod: number,
  simulator: Simulator,
): Work<Motions | null> {
  for (const period of new Set(MULTIPLES.map((times) => lcm(populationPeriod * times, GLIDER_PERIOD)))) {
    const motions = yield* motionsOver(scene, period, simulator);
    if (motions) return motions;
  }
  return null;
}

export interface EngineCandidate {
  /** Among the moves. */
  readonly move: Velocity;
  /** The same over its least period. */
  readonly least: Velocity;
}

/**
 * The moves that may be that of a sole engine: seen from one, all that has been sent out stands still but for the far
 * ends. The likeliest, which leaves the least activity unaccounted for, is first.
 */
export function* engineCandidatesOf(motions: Motions, simulator: Simulator): Work<EngineCandidate[]> {
  const { scene, boards, moves } = motions;
  const soon = (yield* simulator.runner.run(scene, scene.generation + DEBRIS_PERIOD)).pattern;
  const candidates: (EngineCandidate & { activity: bigint })[] = [];
  for (const move of moves) {
    yield;
    const rest = unmatched(boards[0], boards[1], move);
    if (rest.population !== unmatched(boards[1], boards[2], move).population) continue;
    const least = yield* leastPeriodOf(move, motions, simulator);
    if (least) candidates.push({ move, least, activity: rest.subtract(soon).population });
  }
  return candidates.sort((a, b) => Number(a.activity - b.activity));
}

/** The cells that only this move accounts for. */
const cellsOfEngine = (
  engineMove: Velocity,
  moves: readonly Velocity[],
  now: Pattern,
  next: Pattern,
): Pattern =>
  moves.reduce((cells, move) => (move === engineMove ? cells : unmatched(cells, next, move)), now);

/** Whether there is more at work in this engine than in all that it does not account for. */
export function* isAlone(engineMove: Velocity, motions: Motions, { runner }: Simulator): Work<boolean> {
  const { scene, boards, moves } = motions;
  const soon = (yield* runner.run(scene, scene.generation + DEBRIS_PERIOD)).pattern;
  return (
    unmatched(boards[0], boards[1], engineMove).subtract(soon).population <
    cellsOfEngine(engineMove, moves, boards[0], boards[1]).subtract(soon).population
  );
}

/**
 * The least period of the engine that makes the move `engineMove`. Null if its cells repeat sooner than the streams do, as
 * when a stray ship flies along a trail: those cells have not made the trail.
 */
function* leastPeriodOf(
  engineMove: Velocity,
  motions: Motions,
  { runner }: Simulator,
): Work<Velocity | null> {
  const { scene, boards, moves } = motions;
  const engine = cellsOfEngine(engineMove, moves, boards[0], boards[1]);
  const next = { ...scene, pattern: boards[1], generation: scene.generation + BigInt(engineMove.period) };
  let least = engineMove;
  const commonFactor = (): number => gcd(least.period, gcd(least.dx, least.dy));
  for (const prime of primeFactorsOf(commonFactor())) {
    while (commonFactor() % prime === 0) {
      const move = { period: least.period / prime, dx: least.dx / prime, dy: least.dy / prime };
      const after = (from: Scene): Work<Scene> => runner.run(from, from.generation + BigInt(move.period));
      const soonScene = yield* after(scene);
      const soon = soonScene.pattern;
      if (unmatched(engine, soon, move).bounds) break;
      // Twice, since a phase that only adds a spark holds all the cells of the one before.
      const later = (yield* after(next)).pattern;
      const then = (yield* after(soonScene)).pattern;
      if (unmatched(cellsOfEngine(engineMove, moves, soon, later), then, move).bounds) break;
      if (unmatched(boards[0], soon, move).population !== unmatched(boards[1], later, move).population)
        return null;
      least = move;
    }
  }
  return least;
}
