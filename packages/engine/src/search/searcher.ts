/**
 * Soups in a two-state rule, on the dish.
 *
 * A soup runs until its population looks settled. It is then watched for a few generations and cut into clusters
 * that never came near each other. If each repeats alone within that time, and no ship is heading for anything,
 * the soup has settled for certain. Nothing is awaited on the way but a cluster that was never seen before.
 */
import type { Lab } from "../analysis/running/lab.ts";
import type { Rule } from "../rule/rule.ts";
import type { Scene } from "../scene/scene.ts";
import { Ground } from "./clusters.ts";
import { Dish, patternOfPacked, ROW } from "./dish.ts";
import { confirm, giveUp, MAX_GENERATIONS, searchInAnyRule, type Bench } from "./general.ts";
import { Shapes, stayApart, type PlacedShape } from "./shapes.ts";
import { sceneOfSoup } from "./soup.ts";
import type { Outcome } from "./tally.ts";
import { looksLinear, looksSettled, SAMPLE } from "./trend.ts";

/** How long to watch. Each cluster that fails to repeat moves a soup on to the next. */
const WATCHES = [4, 24, 120, 840];
const SAMPLES_BETWEEN_PAUSES = 128;
/** A population can be right by chance, so a lifespan is looked for this far past the last wrong sample. */
const LIFESPAN_DOUBT = 3 * SAMPLE;

export class Searcher {
  readonly rule: Rule;
  readonly #dish: Dish;
  readonly #ground = new Ground();
  readonly #shapes = new Shapes();

  constructor(rule: Rule) {
    this.rule = rule;
    this.#dish = new Dish(rule);
  }

  /** `cells` are as `soupCells` gives them. A lifespan under `leastLifespan` may be left out. */
  async search(cells: readonly number[], leastLifespan: number, bench: Bench): Promise<Outcome> {
    const { lab, mostCells } = bench;
    const dish = this.#dish;
    const soup = (): Scene => sceneOfSoup(cells, this.rule);
    dish.load(cells);
    const populations = [dish.advance(0)];
    let [watch, nextProof, patience] = [0, 0, 2];
    for (let sample = 1; ; sample++) {
      const population = dish.advance(SAMPLE);
      const generation = sample * SAMPLE;
      if (population < 0) return searchInAnyRule(soup(), bench);
      populations.push(population);

      if (sample >= nextProof && looksSettled(populations)) {
        const ash = await this.#ashAfter(WATCHES[watch], lab);
        if (ash && stayApart(ash, WATCHES[watch])) {
          const lifespan =
            generation < leastLifespan ? undefined : this.#lifespanOf(cells, populations, ash, leastLifespan);
          return { objects: ash.flatMap(({ shape }) => shape.objects), lifespan };
        }
        if (!ash) watch = Math.min(watch + 1, WATCHES.length - 1);
        nextProof = sample + Math.min((patience *= 2), sample >> 2);
      }

      const isLast = population > mostCells || generation >= MAX_GENERATIONS;
      // Ash that the watches cannot prove, such as a very long period, is left to the census too.
      if (looksLinear(populations, isLast) || (isLast && looksSettled(populations))) {
        const outcome = await confirm(soup(), generation, bench);
        if (outcome) return outcome;
      }
      if (isLast) return giveUp({ ...soup(), pattern: patternOfPacked(dish.cells()) }, bench);
      if (sample % SAMPLES_BETWEEN_PAUSES === 0) await lab.slicer.pause();
    }
  }

  /** Null unless every cluster repeats within `generations`. */
  async #ashAfter(generations: number, lab: Lab): Promise<PlacedShape[] | null> {
    this.#ground.clear();
    const live = this.#dish.preview(generations, (cells) => this.#ground.add(cells));
    if (!live) return null;
    const ash: PlacedShape[] = [];
    for (const cells of this.#ground.clustersOf(live)) {
      const shape = this.#shapes.recall(cells) ?? (await this.#shapes.learn(cells, generations, lab));
      if (!shape || shape.period > generations) return null;
      ash.push({ shape, x: cells[0] % ROW, y: cells[0] >>> 16 });
    }
    return ash;
  }

  /** The first generation from which the population is that of the ash. It runs the soup again to be exact. */
  #lifespanOf(
    cells: readonly number[],
    populations: readonly number[],
    ash: readonly PlacedShape[],
    least: number,
  ): number | undefined {
    const end = (populations.length - 1) * SAMPLE;
    const ashAt = (generation: number): number =>
      ash.reduce((sum, { shape }) => sum + shape.populations.at((generation - end) % shape.period)!, 0);
    const lastWrong = Math.max(
      0,
      populations.findLastIndex((count, sample) => count !== ashAt(sample * SAMPLE)),
    );
    if (lastWrong * SAMPLE + LIFESPAN_DOUBT < least) return undefined;
    this.#dish.load(cells);
    for (let sample = 0; sample < lastWrong; sample++) this.#dish.advance(SAMPLE);
    let [generation, lifespan] = [lastWrong * SAMPLE, 0];
    this.#dish.preview(LIFESPAN_DOUBT, ({ length }) => {
      if (length !== ashAt(generation++)) lifespan = generation;
    });
    return lifespan;
  }
}
