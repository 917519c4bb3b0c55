/**
 * Runs each pattern file in a folder through Farlife and through bgolly, and compares the cells at the start and
 * 257 generations later. `--soups` does the same for seeded soups under every kind of rule and board.
 *
 *     npm run conformance -- [FOLDER] [--soups] [--algorithm NAME]
 */
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import {
  ALGORITHMS,
  createUniverse,
  FarlifeError,
  parseRule,
  randomPattern,
  readPattern,
  seededRandom,
  writePattern,
  type Algorithm,
  type Pattern,
  type Scene,
} from "../packages/engine/src/index.ts";

const GENERATIONS = 257;
const BGOLLY_TIMEOUT_MS = 300_000;
const PATTERN_FILE = /\.(rle|lif|life|mc|mcl|cells|txt)(\.gz)?$/i;

// oxfmt-ignore
const SOUP_RULES = ["B3/S23", "B36/S23", "B3/S2-i34q", "B2-a3ij4wz5y6k7c/S1e2kn3-q4qrt5ajn6i7e", "B2/S34H", "B13/S012V",
  "B03/S23", "B0123478/S01234678", "B02/S1V", "B02/S16H", "MAPFbcdeA"];
// oxfmt-ignore
const SOUP_BOARDS = ["", ":P70,45", ":P0,45", ":T70,45", ":T64,32", ":T0,45", ":T70,0", ":T70+9,45", ":T70,45-7", ":K70*,45",
  ":K71,44*", ":K70*+1,45", ":K71,44*+1", ":C70,45", ":S45"];

type Outcome = "agrees" | "flattened" | "refused" | "not compared" | "DIFFERS";

interface Peer {
  readonly pattern: Pattern;
  readonly population: bigint;
  /** Whether the pattern is in its true place. Only HashLife can write that, and it does not run every B0 rule. */
  readonly isPlaced: boolean;
}

const scratch = mkdtempSync(join(tmpdir(), "farlife-conformance-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

function fail(message: string): never {
  console.error(message);
  process.exit(2);
}

/** bgolly's board after `generations`, or null if it cannot run the file. */
async function askBgolly(file: string, generations: number): Promise<Peer | null> {
  for (const [algorithm, name] of [
    ["HashLife", "peer.mc"],
    ["QuickLife", "peer.rle"],
  ]) {
    const output = join(scratch, name);
    rmSync(output, { force: true });
    const flags = ["-a", algorithm, "-M", "2000", "-m", String(generations), "-o", output, file];
    const { status, stdout } = spawnSync("bgolly", flags, { encoding: "utf8", timeout: BGOLLY_TIMEOUT_MS });
    const population = [...stdout.matchAll(/^[\d,]+: ([\d,]+)$/gm)].at(-1)?.[1];
    if (status !== 0 || population === undefined || !existsSync(output)) continue;
    // Read as plain Life, so that no cell of bgolly's is moved or dropped to fit a board.
    const { scene } = await readPattern(readFileSync(output), { rule: parseRule("Life") });
    return {
      pattern: scene.pattern,
      population: BigInt(population.replaceAll(",", "")),
      isPlaced: algorithm === "HashLife",
    };
  }
  return null;
}

function agrees(ours: Pattern, peer: Peer): boolean {
  const atOrigin = (pattern: Pattern): Pattern =>
    pattern.bounds ? pattern.translate(-pattern.bounds.x, -pattern.bounds.y) : pattern;
  if (ours.population !== peer.population) return false;
  return peer.isPlaced ? ours.equals(peer.pattern) : atOrigin(ours).equals(atOrigin(peer.pattern));
}

async function advanced(scene: Scene, algorithm: Algorithm): Promise<Pattern> {
  const universe = await createUniverse({ ...scene, algorithm, history: false });
  try {
    await universe.advance(GENERATIONS);
    return universe.pattern;
  } finally {
    universe.dispose();
  }
}

async function check(file: string, algorithm: Algorithm): Promise<[Outcome, string]> {
  let scene: Scene;
  try {
    ({ scene } = await readPattern(readFileSync(file)));
  } catch (error) {
    if (!(error instanceof FarlifeError)) throw error;
    const isOurFault = error.code !== "unsupported" && (await askBgolly(file, 0)) !== null;
    return [isOurFault ? "DIFFERS" : "refused", error.message];
  }
  const start = await askBgolly(file, 0);
  if (!start) {
    const isMarked = /(rule\s*=|#R|#GOLLY)\s*\S*(History|Super)\b/.test(readFileSync(file, "latin1"));
    return isMarked
      ? ["flattened", `${scene.pattern.population} live cells under ${scene.rule.text}`]
      : ["not compared", "bgolly cannot read it"];
  }
  if (!agrees(scene.pattern, start))
    return ["DIFFERS", `at the start: ${scene.pattern.population} cells, bgolly has ${start.population}`];

  // bgolly's -m is the generation to reach, not a count.
  const end = await askBgolly(file, Number(scene.generation) + GENERATIONS);
  if (!end) return ["not compared", "bgolly did not finish"];
  const ours = await advanced(scene, algorithm);
  if (!agrees(ours, end))
    return [
      "DIFFERS",
      `after ${GENERATIONS} generations: ${ours.population} cells, bgolly has ${end.population}`,
    ];
  return ["agrees", `${scene.rule.text}${end.isPlaced ? "" : " (position not compared)"}`];
}

/** One soup for each rule on each board, as files that Farlife wrote, in RLE and Macrocell by turns. */
async function writeSoups(): Promise<Map<string, string>> {
  const random = seededRandom(1);
  const base64 = Buffer.from(
    Uint8Array.from({ length: 64 }, (_, i) => random() * (i === 0 ? 128 : 256)),
  ).toString("base64");
  const files = new Map<string, string>();
  for (const text of [...SOUP_RULES, `MAP${base64}`].flatMap((rule) =>
    SOUP_BOARDS.map((board) => rule + board),
  )) {
    const rule = parseRule(text);
    const [width, height] = [rule.topology?.width || 50, rule.topology?.height || 50];
    const pattern = randomPattern({ width, height, seed: files.size }).translate(
      -(width >> 1),
      -(height >> 1),
    );
    // bgolly 3.3 reads Macrocell only in HashLife, which lacks some B0 rules, and then misreads a MAP rule.
    const suitsMacrocell = rule.table[0] === 0 && !text.startsWith("MAP");
    const format = files.size % 2 === 1 && suitsMacrocell ? "macrocell" : "rle";
    const file = join(scratch, `soup-${files.size}`);
    writeFileSync(file, (await writePattern({ pattern, rule, generation: 0n }, format)).bytes);
    files.set(`soup as ${format}`.padEnd(18) + `#${files.size}`, file);
  }
  return files;
}

/** Prints a line for each file and a summary, and returns whether nothing differs. */
async function checkAll(title: string, files: Map<string, string>, algorithm: Algorithm): Promise<boolean> {
  const counts = new Map<Outcome, number>();
  for (const [name, file] of files) {
    const [outcome, detail] = await check(file, algorithm).catch((error): [Outcome, string] => [
      "DIFFERS",
      String(error),
    ]);
    counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
    console.log(`${outcome.padEnd(13)}${name}: ${detail}`);
  }
  console.log(
    `\n${files.size} ${title}: ${[...counts].map(([outcome, count]) => `${count} ${outcome}`).join(", ")}\n`,
  );
  return !counts.has("DIFFERS");
}

const { values, positionals } = parseArgs({
  options: { algorithm: { type: "string", default: "auto" }, soups: { type: "boolean" } },
  allowPositionals: true,
});
const algorithm =
  ALGORITHMS.find((name) => name === values.algorithm) ??
  fail(`--algorithm is one of ${ALGORITHMS.join(", ")}`);
if (positionals.length === 0 && !values.soups)
  fail("usage: npm run conformance -- [FOLDER] [--soups] [--algorithm NAME]");
if (spawnSync("bgolly").error) fail("bgolly is not on the PATH; it comes with Golly");

for (const given of positionals) {
  const folder = resolve(process.env.INIT_CWD ?? ".", given);
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) fail(`${folder} is not a folder`);
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
    PATTERN_FILE.test(name),
  );
  if (names.length === 0) fail(`${folder} holds no pattern files`);
  const files = new Map(names.sort().map((name) => [name, join(folder, name)]));
  if (!(await checkAll("files", files, algorithm))) process.exitCode = 1;
}
if (values.soups && !(await checkAll("soups", await writeSoups(), algorithm))) process.exitCode = 1;
