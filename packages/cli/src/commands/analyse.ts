import {
  census,
  describeIdentity,
  describeEntry,
  factRowsOf,
  identify,
  type AnalysisOptions,
  type CensusEntry,
  type Scene,
} from "@farlife/engine";
import { openBoard, type BoardOptions } from "../board.ts";
import { throughGenerations } from "../long-work.ts";
import { print, printJson, printTable } from "../terminal.ts";

interface AnalyseOptions extends BoardOptions {
  readonly maxGenerations?: bigint;
  readonly period?: bigint;
  readonly positions?: boolean;
  readonly json?: boolean;
}

async function analyse<Result>(
  analysis: (scene: Scene, options: AnalysisOptions) => Promise<Result>,
  file: string | undefined,
  options: AnalyseOptions,
): Promise<[result: Result, seed: number | undefined, start: Scene]> {
  const { scene, seed } = await openBoard(file, options);
  const result = await throughGenerations({ from: scene.generation }, (controls) =>
    analysis(scene, { ...controls, maxGenerations: options.maxGenerations }),
  );
  return [result, seed, scene];
}

export async function printIdentity(file: string | undefined, options: AnalyseOptions): Promise<void> {
  const { period } = options;
  const [identity, seed, { rule }] = await analyse(
    (scene, controls) => identify(scene, { ...controls, period }),
    file,
    options,
  );
  if (options.json) return printJson({ ...identity, seed });
  print(`${describeIdentity(identity, rule.grid)}\n`);
  printTable([...factRowsOf(identity), ["seed", seed]]);
}

const rowsOfCounts = (objects: readonly CensusEntry[]): string[][] => [
  ["count", "name", "kind", "apgcode"],
  ...objects.map((entry) => [
    String(entry.count).padStart("count".length),
    entry.name ?? "-",
    describeEntry(entry),
    entry.apgcode,
  ]),
];

const rowsOfPositions = (objects: readonly CensusEntry[]): string[][] => [
  ["name", "x", "y", "width", "height", "dx", "dy"],
  ...objects.flatMap(({ name, apgcode, positions }) =>
    positions.map(({ x, y, width, height, dx, dy }) =>
      [name ?? apgcode, x, y, width, height, dx, dy].map(String),
    ),
  ),
];

export async function printCensus(file: string | undefined, options: AnalyseOptions): Promise<void> {
  const [{ settledAt, generation, population, objects, uncounted, reason, growth }, seed, start] =
    await analyse(census, file, options);
  if (options.json) {
    const entries = options.positions
      ? objects.map((entry) => ({ ...entry, positions: entry.positions }))
      : objects;
    return printJson({
      settledAt,
      population,
      objects: entries,
      generation,
      uncounted,
      reason,
      growth,
      seed,
    });
  }
  printTable([
    [settledAt === start.generation && settledAt > 0n ? "settled by" : "settled at", settledAt],
    [growth ? "never settles" : "gave up", reason],
    ["counted at", settledAt === null ? generation : null],
    ["population", population],
    ["cells in no object", uncounted || null],
    ["seed", seed],
  ]);
  if (objects.length === 0) return;
  print("\n");
  printTable(options.positions ? rowsOfPositions(objects) : rowsOfCounts(objects));
}
