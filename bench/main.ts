/** `npm run bench -- [SECTION...] [--rounds N]`: the figures of docs/performance.md, which gives the method. */
import { availableParallelism, cpus } from "node:os";
import { parseArgs } from "node:util";
import { compareReading, compareWithGolly } from "./against-golly.ts";
import { EVERY_GENERATION, JUMPS, OTHER_RULES } from "./cases.ts";
import { compareChaos } from "./chaos.ts";
import { compareManyStates } from "./many-states.ts";
import { measureOrigins } from "./origin.ts";
import { measurePlacements } from "./placements.ts";
import { measureStartUp } from "./start-up.ts";
import { measureElement } from "./element.ts";
import { measureDrawing, measurePage } from "./page.ts";
import { printSkipped } from "./report.ts";
import { measureCollection } from "./collection.ts";
import { measureColours } from "./colours.ts";
import { measureFeatures } from "./features.ts";
import { measureFilms } from "./films.ts";
import { measureFollowing } from "./following.ts";
import { compareAuto } from "./auto.ts";
import { measureEdits, measureJumpFrames } from "./edits.ts";
import { compareStreams } from "./streams.ts";
import { compareBoards, compareCells, compareThreads, measureCeiling, measureGrowth } from "./scaling.ts";
import { measureSearch } from "./search.ts";
import { measureSimulator } from "./simulator.ts";
import { runSurvey, SURVEY_OPTIONS } from "./survey.ts";
import { compareTables } from "./tables.ts";

const SECTIONS: Record<string, (rounds: number) => Promise<void>> = {
  survey: (rounds) => runSurvey(values, rounds),
  chaos: compareChaos,
  tiles: (rounds) => compareWithGolly("Every generation", EVERY_GENERATION, "tiles", rounds),
  hashlife: (rounds) => compareWithGolly("Jumps", JUMPS, "hashlife", rounds),
  rules: (rounds) => compareWithGolly("Other rules", OTHER_RULES, "tiles", rounds),
  states: compareManyStates,
  tables: compareTables,
  reading: compareReading,
  boards: compareBoards,
  threads: compareThreads,
  streams: compareStreams,
  auto: compareAuto,
  edits: measureEdits,
  frames: measureJumpFrames,
  growth: measureGrowth,
  ceiling: measureCeiling,
  cells: compareCells,
  features: (rounds) => measureFeatures(rounds, values.only),
  "start-up": measureStartUp,
  origins: measureOrigins,
  simulator: measureSimulator,
  placements: measurePlacements,
  search: measureSearch,
  page: measurePage,
  drawing: measureDrawing,
  colours: measureColours,
  films: measureFilms,
  following: measureFollowing,
  element: measureElement,
  collection: () => measureCollection(values.collection),
};

const { values, positionals } = parseArgs({
  options: { rounds: { type: "string", default: "3" }, collection: { type: "string" }, ...SURVEY_OPTIONS },
  allowPositionals: true,
});
const rounds = Number(values.rounds);
if (
  !(Number.isInteger(rounds) && rounds > 0) ||
  !positionals.every((name) => Object.hasOwn(SECTIONS, name))
) {
  console.error(`usage: npm run bench -- [${Object.keys(SECTIONS).join("|")}]... [--rounds N]`);
  process.exit(2);
}

console.log(
  `${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.version}; medians of ${rounds}.`,
);
for (const name of positionals.length > 0 ? positionals : Object.keys(SECTIONS)) await SECTIONS[name](rounds);
printSkipped();
