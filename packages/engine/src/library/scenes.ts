import { FarlifeError } from "../base/errors.ts";
import { checkCall, type OptionTypes } from "../base/options.ts";
import { Pattern } from "../pattern/pattern.ts";
import { randomPattern, type SoupOptions } from "../pattern/random.ts";
import { LIFE } from "../rule/life.ts";
import { lendRule } from "../rule/lend.ts";
import type { Rule } from "../rule/rule.ts";
import { underRule, type Scene } from "../scene/scene.ts";
import { quote, showValue } from "../base/text.ts";
import type { LibraryGroup, LibraryPattern } from "./entry.ts";

/** The side of a soup, and of a board, that was given no size. */
export const DEFAULT_SIDE = 64;

export interface LibraryOptions {
  /** Replaces the pattern's own rule. On a bounded board the pattern is centred. */
  readonly rule?: Rule | string;
  /** Makes `random` repeatable. */
  readonly seed?: number;
}

const OPTIONS: OptionTypes<LibraryOptions> = { rule: "any", seed: "any" };

const BARE = /^bare[-_ ]/i;

const bestKnown = async (): Promise<readonly LibraryGroup[]> => [
  { title: "Best known", patterns: (await import("./patterns/best-known.ts")).BEST_KNOWN },
];
/** Most of the library is Life, which is spared the loading of the parser. */
async function readRule(rule: Rule | string): Promise<Rule> {
  const { withRuleNames } = await import("../rule/load.ts");
  const { toRule } = await import("../rule/parse.ts");
  return lendRule(await withRuleNames(() => toRule(rule)));
}

const twoStateGroups = async (): Promise<readonly LibraryGroup[]> => (await import("./catalogue.ts")).LIBRARY;

/** The built-in patterns by group. They load on first use. */
export async function loadLibrary(): Promise<readonly LibraryGroup[]> {
  const [groups, { PARTS }, { FAMILIES }] = await Promise.all([
    twoStateGroups(),
    import("./patterns/parts/index.ts"),
    import("./patterns/families.ts"),
  ]);
  return [...groups, ...PARTS, ...FAMILIES];
}

/** A name without its case, accents and punctuation, for comparing. */
export function nameKey(name: string): string {
  return name
    .normalize("NFKD")
    .toLowerCase()
    .replaceAll("&", "and")
    .replace(/[^\p{L}\p{N}]/gu, "");
}

export function randomSeed(): number {
  return Math.floor(Math.random() * 1e9);
}

/** Moves a box that starts at (0, 0) to the middle of a bounded board. */
function placed(pattern: Pattern, rule: Rule, width: bigint | number, height: bigint | number): Pattern {
  return rule.topology ? pattern.translate(-(BigInt(width) / 2n), -(BigInt(height) / 2n)) : pattern;
}

/** A soup whose comment says how to make it again. */
export function soupScene(options: SoupOptions, rule: Rule): Scene {
  const { width, height, density = 0.5, seed } = options;
  const recipe = `${width}x${height}, density ${density}, seed ${seed}`;
  return {
    pattern: placed(randomPattern(options), rule, width, height),
    rule,
    generation: 0n,
    info: { name: "Random soup", comments: [recipe] },
  };
}

async function findPattern(name: string): Promise<LibraryPattern> {
  const key = nameKey(name);
  const keysOf = (entry: LibraryPattern): string[] =>
    [entry.id, entry.name, ...(entry.aliases ?? [])].map(nameKey);
  let patterns: LibraryPattern[] = [];
  // Each of these is a larger download than the one before.
  for (const load of [bestKnown, twoStateGroups, loadLibrary]) {
    patterns = (await load()).flatMap((group) => group.patterns);
    const found = patterns.find((entry) => keysOf(entry).includes(key));
    if (found) return found;
  }
  const alike = patterns.filter((entry) =>
    keysOf(entry).some(
      (other) => key.length >= 3 && (other.includes(key) || other.startsWith(key.slice(0, 3))),
    ),
  );
  const hints = alike.length > 0 ? alike.slice(0, 4).map((entry) => entry.id) : ["random", "glider", "acorn"];
  throw new FarlifeError("input", `no built-in pattern is called ${quote(name)}; try ${hints.join(", ")}`);
}

async function cellsOf({ cells, input, stopper }: LibraryPattern, isBare: boolean): Promise<Pattern> {
  const own = Pattern.parse(typeof cells === "string" ? cells : await cells());
  if (isBare) return own.translate(-own.bounds!.x, -own.bounds!.y);
  return [input, stopper].reduce((all, runs) => (runs ? all.union(Pattern.parse(runs)) : all), own);
}

/**
 * A built-in pattern by its id or name, whatever the case and punctuation. There are also `empty`, and
 * `random`, which fills a bounded board, or 64x64 cells of the unbounded one. A part such as `snark` comes with
 * a signal that shows it at work, and `bare-snark` is the part alone.
 */
export async function libraryScene(name: string, options: LibraryOptions = {}): Promise<Scene> {
  options = checkCall(arguments, options, OPTIONS, "libraryScene");
  if (typeof name !== "string")
    throw new FarlifeError("input", `a pattern's name must be text such as "glider", not ${showValue(name)}`);
  const chosenRule = options.rule === undefined ? undefined : await readRule(options.rule);
  const life = lendRule(LIFE);
  const key = nameKey(name);
  if (key === "empty") return { pattern: Pattern.empty, rule: chosenRule ?? life, generation: 0n };
  if (key === "random") {
    const width = chosenRule?.topology?.width || DEFAULT_SIDE;
    const height = chosenRule?.topology?.height || DEFAULT_SIDE;
    return soupScene({ width, height, seed: options.seed ?? randomSeed() }, chosenRule ?? life);
  }
  const entry = await findPattern(name.replace(BARE, ""));
  const own = entry.rule ? await readRule(entry.rule) : life;
  const cells = await cellsOf(entry, BARE.test(name));
  const rule = chosenRule ?? own;
  const { width, height } = cells.bounds!;
  const info = { name: entry.name, author: entry.discoverer, comments: [entry.note] };
  return underRule({ pattern: placed(cells, rule, width, height), rule: own, generation: 0n, info }, rule);
}
