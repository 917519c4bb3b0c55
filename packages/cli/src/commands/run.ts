import { availableParallelism } from "node:os";
import {
  createUniverse,
  DEFAULT_HEAT_DECAY,
  FarlifeError,
  type Algorithm,
  type Universe,
} from "@farlife/engine";
import { openBoard, type BoardOptions } from "../board.ts";
import { Failure } from "../failure.ts";
import { throughGenerations } from "../long-work.ts";
import { asksToSave, type SaveOptions } from "../save-options.ts";
import { printJson, printTable } from "../terminal.ts";
import { HelperThreads } from "../threads.ts";

interface RunOptions extends BoardOptions, SaveOptions {
  readonly generations?: bigint;
  readonly algorithm: Algorithm;
  readonly threads?: number;
  readonly maxMemory?: number;
}

/** A smaller file is parsed in no time, and seldom holds enough cells to share out. */
const BYTES_WORTH_THREADS = 2 ** 18;

function advance(universe: Universe, generations: bigint): Promise<void> {
  const from = universe.generation;
  const span = { from, to: from + generations, reached: () => universe.generation };
  return throughGenerations(span, (controls) => universe.advance(generations, controls));
}

const listStates = (states: Record<number, bigint>): string =>
  Object.entries(states)
    .map(([state, count]) => `${state}: ${count}`)
    .join(", ");

export async function run(file: string | undefined, options: RunOptions): Promise<void> {
  const { generations = 0n, algorithm, heatmap = false } = options;
  const save = asksToSave(options) ? await (await import("../saving.ts")).prepareSaving(options) : null;
  const threads = new HelperThreads(options.threads ?? availableParallelism());
  const mayUseThreads = generations > 0n && (algorithm === "auto" || algorithm === "tiles");
  const { scene, seed } = await openBoard(file, options, (bytes) => {
    if (mayUseThreads && bytes.length >= BYTES_WORTH_THREADS) threads.warmUp();
  });

  const started = performance.now();
  // Only heat and ages look back, so only they pay for history.
  const showsAges = options.colourBy === "age";
  const universe = await createUniverse({
    ...scene,
    algorithm,
    maxMemoryMiB: options.maxMemory,
    history: heatmap || showsAges,
    threads,
  });
  try {
    if (heatmap) universe.heatDecay = DEFAULT_HEAT_DECAY;
    universe.showsAges = showsAges;
    await advance(universe, generations);
    const stepMs = Math.round((performance.now() - started) * 1000) / 1000;
    const { generation, population, states, bounds, activeAlgorithm } = universe;
    const rule = universe.rule.text;

    await save?.(universe, scene);
    if (options.output === "-") return;
    if (options.json)
      return printJson({
        generation,
        population,
        states,
        bounds,
        rule,
        algorithm: activeAlgorithm,
        stepMs,
        seed,
      });
    printTable([
      ["generation", generation],
      ["population", population],
      ["states", states && (listStates(states) || null)],
      ["bounds", bounds ? `${bounds.width}x${bounds.height} at (${bounds.x}, ${bounds.y})` : "empty"],
      ["rule", rule],
      ["seed", seed],
      ["stepped in", generations > 0n ? `${stepMs.toFixed(1)} ms by ${activeAlgorithm}` : null],
      ["wrote", options.output],
    ]);
  } catch (error) {
    const isFull = error instanceof FarlifeError && error.code === "memory";
    throw isFull ? new Failure(`${error.message} (see --max-memory)`) : error;
  } finally {
    universe.dispose();
  }
}
