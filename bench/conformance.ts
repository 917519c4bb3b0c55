/**
 * Runs each pattern file in a folder through Farlife and through bgolly, and compares the state of every cell at the
 * start and 257 generations later. `--soups` does the same for seeded soups under every kind of rule and board.
 * `--facts` needs no Golly: it compares our verdicts with the files' own comments.
 */
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import {
  ALGORITHMS,
  createUniverse,
  FarlifeError,
  readPattern,
  writePattern,
  type Pattern,
  type ReadResult,
  type Scene,
} from "../packages/engine/src/index.ts";
import { definitionOf } from "../packages/engine/src/rule/tables/built-in.ts";
import { compareFacts } from "./conformance-facts.ts";
import { agrees, BGOLLY, Golly } from "./conformance-golly.ts";
import { allSoups, type Soup } from "./conformance-soups.ts";

const USAGE =
  "usage: [BGOLLY=PROGRAM] npm run conformance -- [FOLDER]... [--soups] [--facts] [--only REGEXP] [--rules DIR] " +
  "[--generations N] [--algorithm NAME]";
const PATTERN_FILE = /\.(rle|l|lif|life|mc|mcl|cells|txt|zip)(\.gz)?$/i;
/** What Golly runs and Farlife refuses by name. */
const LEFT_TO_GOLLY = /does not run (von Neumann's constructor|triangular) rules/;
/** The files that bgolly reads as they were meant. It takes the others for something else, without a word. */
const CLEAN_FILES: Readonly<Record<string, (text: string) => boolean>> = {
  // It heeds a position only on the first line.
  rle: (text) => !text.startsWith("PK") && (text.startsWith("#CXRLE") || !text.includes("#CXRLE")),
  macrocell: (text) => !text.startsWith("PK"),
  mcell: (text) => text.startsWith("#MCell"),
  life105: (text) => text.startsWith("#Life"),
  life106: (text) => text.startsWith("#Life"),
  plaintext: (text) => text.split(/\r?\n/).every((line) => /^(!|[.O]*$)/.test(line)),
};
const AMONG_PROSE = /text (around|after)|more than one/;

/**
 * `runs alike`: bgolly cannot read the file, but agrees when it is given our RLE of it. `opens`: bgolly lacks the
 * rule. `not ours`: it is a note or a script, or a rule that bgolly lacks too or that is left to Golly. Capitals fail the run.
 */
type Outcome = "agrees" | "runs alike" | "opens" | "not ours" | "REFUSED" | "DIFFERS";
type Verdict = [outcome: Outcome, detail: string];

function fail(message: string): never {
  console.error(message);
  process.exit(2);
}

const { values, positionals } = parseArgs({
  options: {
    algorithm: { type: "string", default: "auto" },
    facts: { type: "boolean" },
    generations: { type: "string", default: "257" },
    only: { type: "string", default: "" },
    rules: { type: "string", multiple: true, default: [] },
    soups: { type: "boolean" },
  },
  allowPositionals: true,
});
const algorithm =
  ALGORITHMS.find((name) => name === values.algorithm) ??
  fail(`--algorithm is one of ${ALGORITHMS.join(", ")}`);
if ((positionals.length === 0 && !values.soups) || !/^\d+$/.test(values.generations)) fail(USAGE);
if (!values.facts && spawnSync(BGOLLY).error) fail(`${BGOLLY} was not found; it comes with Golly`);
const generations = BigInt(values.generations);
const only = new RegExp(values.only);
const pathOf = (given: string): string => resolve(process.env.INIT_CWD ?? ".", given);

const scratch = mkdtempSync(join(tmpdir(), "farlife-conformance-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
const golly = new Golly(scratch);

async function advanced(scene: Scene): Promise<Pattern> {
  const universe = await createUniverse({ ...scene, algorithm, history: false });
  try {
    await universe.advance(generations);
    return universe.pattern;
  } finally {
    universe.dispose();
  }
}

/** Holds `scene` to what bgolly makes of `file`. Null if bgolly does not open it. */
async function compare(scene: Scene, file: string): Promise<Verdict | null> {
  const { pattern, rule, generation } = scene;
  const start = await golly.boardAt(file, rule, 0n);
  if (!start) return null;
  if (!agrees(pattern, start))
    return ["DIFFERS", `at the start: ${pattern.population} cells, bgolly has ${start.population}`];
  let last = start;
  if (generations > 0n) {
    const end = await golly.boardAt(file, rule, generation + generations);
    if (!end) return ["opens", `${rule.text}: bgolly did not finish`];
    last = end;
    const ours = await advanced(scene);
    if (!agrees(ours, end))
      return [
        "DIFFERS",
        `after ${generations} generations: ${ours.population} cells, bgolly has ${end.population}`,
      ];
  }
  return [
    "agrees",
    `${last.population} cells in ${rule.text}${start.isPlaced ? "" : " (position not compared)"}`,
  ];
}

/** The same, with a file that Farlife wrote. */
async function compareWritten(scene: Scene, format: "rle" | "macrocell"): Promise<Verdict> {
  const { family, source, text } = scene.rule;
  if (family.kind === "table" && (source || !ruleFileIn(values.rules.map(pathOf), family.name)))
    golly.supplyRuleFile(family.name, definitionOf(scene.rule));
  const { bytes, warnings } = await writePattern(scene, format);
  if (format === "macrocell" && warnings.some((line) => line.includes("Golly")))
    return compareWritten(scene, "rle");
  const file = join(scratch, "ours");
  writeFileSync(file, bytes);
  return (await compare(scene, file)) ?? ["opens", `${text}: bgolly does not run it`];
}

/** Finds a rule file, and gives it to bgolly too. */
function ruleFileIn(folders: readonly string[], name: string): string | null {
  const path = folders.map((folder) => join(folder, `${name}.rule`)).find((one) => existsSync(one));
  const source = path ? readFileSync(path, "utf8") : null;
  if (source !== null) golly.supplyRuleFile(name, source);
  return source;
}

function isExcused({ code, message }: FarlifeError, file: string): boolean {
  if (/\.(txt|zip)$/i.test(file) && /^no pattern found|holds no pattern file/.test(message)) return true;
  return code === "unsupported" && (LEFT_TO_GOLLY.test(message) || !golly.opens(file));
}

async function checkFile(file: string, ruleFolders: readonly string[]): Promise<Verdict> {
  let read: ReadResult;
  try {
    const rules = (name: string): string | null => ruleFileIn([dirname(file), ...ruleFolders], name);
    read = await readPattern(readFileSync(file), { rules });
  } catch (error) {
    if (!(error instanceof FarlifeError)) throw error;
    return [isExcused(error, file) ? "not ours" : "REFUSED", error.message];
  }
  const { scene, format, warnings } = read;
  const isClean = CLEAN_FILES[format]?.(readFileSync(file, "latin1")) && !AMONG_PROSE.test(warnings.join());
  const direct = isClean ? await compare(scene, file) : null;
  const [outcome, detail] = direct ?? (await compareWritten(scene, "rle"));
  return [outcome === "agrees" && !direct ? "runs alike" : outcome, [detail, ...warnings].join("; ")];
}

async function checkSoup(soup: Soup, index: number): Promise<Verdict> {
  const scene = await soup.make();
  return compareWritten(scene, index % 2 === 1 ? "macrocell" : "rle");
}

/** Prints a line for each case and a summary. The run fails on a capital outcome, or if nothing was compared. */
async function checkAll(
  title: string,
  cases: [name: string, check: () => Promise<Verdict>][],
): Promise<void> {
  const counts = new Map<Outcome, number>();
  const chosen = cases.filter(([name]) => only.test(name));
  for (const [name, check] of chosen) {
    const [outcome, detail] = await check().catch((error): Verdict => ["DIFFERS", String(error)]);
    counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
    console.log(`${outcome.padEnd(11)}${name}: ${detail}`);
  }
  const isCompared = counts.has("agrees") || counts.has("runs alike") || counts.has("DIFFERS");
  const summary = [...counts].map(([outcome, count]) => `${count} ${outcome}`);
  if (!isCompared) summary.push("NOTHING WAS COMPARED");
  console.log(`\n${chosen.length} ${title}: ${summary.join(", ")}\n`);
  if (!isCompared || counts.has("REFUSED") || counts.has("DIFFERS")) process.exitCode = 1;
}

for (const folder of positionals.map(pathOf)) {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) fail(`${folder} is not a folder`);
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
    PATTERN_FILE.test(name),
  );
  if (names.length === 0) fail(`${folder} holds no pattern files`);
  if (values.facts) {
    const files = names.sort().filter((name) => only.test(name));
    if (!(await compareFacts(files.map((name) => [name, join(folder, name)])))) fail("nothing was compared");
    continue;
  }
  // Golly keeps its Rules beside its Patterns.
  const ruleFolders = [
    ...values.rules.map(pathOf),
    join(folder.replace(/(?<=[\\/]Patterns)[\\/].*/, ""), "../Rules"),
  ];
  await checkAll(
    "files",
    names.sort().map((name) => [name, () => checkFile(join(folder, name), ruleFolders)]),
  );
}
if (values.soups)
  await checkAll(
    "soups",
    allSoups().map((soup, index) => [soup.name, () => checkSoup(soup, index)]),
  );
