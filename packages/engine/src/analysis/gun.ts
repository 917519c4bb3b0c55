/**
 * Recognises guns. Without its escaped ships, a gun comes back in place with new ships beside it. That is only
 * believed once the real board has done the same for several periods, and no stream can run into another.
 */
import type { Box } from "../pattern/box.ts";
import type { Pattern } from "../pattern/pattern.ts";
import type { Scene } from "../scene.ts";
import { isObjectIn, pathOf, patternOfObjects, type BoardObject } from "./board-object.ts";
import { extentOf, filterCells, hasCell, holdsCells, joinExtents, stepCells } from "./cell-list.ts";
import { Chart } from "./chart.ts";
import { splitOffEscapedShips } from "./core.ts";
import type { Lab } from "./lab.ts";
import { meetingsOf } from "./meetings.ts";
import { AT_REST, isMoving, isSameVelocity } from "./motion.ts";
import { pathsCross } from "./paths.ts";
import { isSteady, WORK, type Checkpoint } from "./settle.ts";
import { surveyOf, type Effort } from "./survey.ts";

export interface Gun {
  readonly period: number;
  /** The ships of one period. */
  readonly shots: readonly BoardObject[];
}

const MIN_VOLLEYS = 3;
const MAX_SHIPS_FIRED = 2 ** 15;

/** The first time that a core has all its cells back, the cells it has gained, and the ground it has covered. */
async function firstReturn(
  core: Scene,
  effort: Effort,
  { physics, slicer }: Lab,
): Promise<{ period: number; gained: Pattern; ground: Box } | null> {
  const chart = await Chart.of(core.pattern, slicer);
  let { cells } = chart;
  let ground = extentOf(cells);
  for (let period = 1, work = 0; period <= effort.generations && work < effort.work; period++) {
    work += cells.length / 2;
    cells = stepCells(cells, physics.tableAt(physics.parityOf(core.generation), period - 1));
    if (cells.length === 0) break;
    if (period % physics.beat === 0 && holdsCells(cells, chart.cells)) {
      const gained = chart.patternOf(filterCells(cells, (x, y) => !hasCell(chart.cells, x, y)));
      return { period, gained, ground: chart.boxOf(ground) };
    }
    ground = joinExtents(ground, extentOf(cells));
    await slicer.pause();
  }
  return null;
}

/** The same ship, fired `generations` later. */
const delay = (ship: BoardObject, generations: number): BoardObject => ({
  ...ship,
  generation: ship.generation + BigInt(generations),
});

/** Is shown each checkpoint of one run in turn. */
export class GunSpotter {
  readonly #lab: Lab;
  #corePopulation: bigint | undefined;

  constructor(lab: Lab) {
    this.#lab = lab;
  }

  async spot({ scene, survey, effort }: Checkpoint): Promise<Gun | null> {
    const lab = this.#lab;
    const { core, escaped } = splitOffEscapedShips(scene, survey.objects);
    const work = isSteady(this.#corePopulation ?? core.population, core.population) ? WORK.full : WORK.brief;
    this.#corePopulation = core.population;
    if (core.population === 0n || core.population * 32n > work) return null;

    const search = { generations: effort.generations * 2, work: work * (escaped.length > 0 ? 4 : 1) };
    const lap = await firstReturn({ ...scene, pattern: core }, search, lab);
    if (!lap || lap.gained.population === 0n) return null;
    const { period, gained, ground } = lap;
    const volley = { ...scene, pattern: gained, generation: scene.generation + BigInt(period) };
    const { objects: shots, isSettled } = await surveyOf(
      volley,
      { generations: 4 * period + 1024, work },
      lab,
    );
    if (!isSettled || !shots.every(({ orbit }) => isMoving(orbit))) return null;
    return (await this.#keepsFiring(scene, core, ground, escaped, { period, shots }))
      ? { period, shots }
      : null;
  }

  async #keepsFiring(
    scene: Scene,
    core: Pattern,
    ground: Box,
    escaped: readonly BoardObject[],
    gun: Gun,
  ): Promise<boolean> {
    const { period, shots } = gun;
    const after = (volleys: number): bigint => scene.generation + BigInt(volleys * period);
    const body = { box: ground, velocity: AT_REST };
    let volleys = MIN_VOLLEYS;
    while ([...shots, ...escaped].some((ship) => pathsCross(pathOf(ship, after(volleys - 1)), body))) {
      volleys *= 2;
      if (volleys * shots.length > MAX_SHIPS_FIRED) return false;
    }
    const fired = Array.from({ length: volleys }, (_, n) => shots.map((shot) => delay(shot, n * period)));
    const ships = [...escaped, ...fired.flat()];
    const { pattern, generation } = await this.#lab.runner.run(scene, after(volleys));
    if (!pattern.equals(core.union(patternOfObjects(ships, generation)))) return false;

    // Ships in mid-stream only do what those ahead did. The leaders and strays have unknown ground before them.
    const leaders = ships.filter((ship) => !isObjectIn(pattern, delay(ship, -period), generation));
    const meetsStream = (leader: BoardObject, shot: BoardObject): boolean =>
      !isSameVelocity(leader.orbit, shot.orbit) &&
      pathsCross(pathOf(leader, generation), pathOf(shot, after(1)));
    if (leaders.some((leader) => shots.some((shot) => meetsStream(leader, shot)))) return false;
    return (await meetingsOf(leaders, generation, this.#lab).next()).done === true;
  }
}
