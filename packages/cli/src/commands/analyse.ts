import {
  census,
  describeIdentity,
  describeEntry,
  factRowsOf,
  identify,
  type AnalysisOptions,
  type Scene,
} from "@farlife/engine";
import { openBoard, type BoardOptions } from "../board.ts";
import { throughGenerations } from "../long-work.ts";
import { print, printJson, printTable } from "../terminal.ts";

interface AnalyseOptions extends BoardOptions {
  readonly maxGenerations?: bigint;
  readonly period?: bigint;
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

export async function printCensus(file: string | undefined, options: AnalyseOptions): Promise<void> {
  const [{ settledAt, generation, population, objects, uncounted, reason, growth }, seed, start] =
    await analyse(census, file, options);
  if (options.json)
    return printJson({ settledAt, population, objects, generation, uncounted, reason, growth, seed });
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
  printTable([
    ["count", "name", "kind", "apgcode"],
    ...objects.map((entry) => [
      String(entry.count).padStart("count".length),
      entry.name ?? "-",
      describeEntry(entry),
      entry.apgcode,
    ]),
  ]);
}
