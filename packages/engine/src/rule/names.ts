/** The names of rules. In a list, each line is a rule, a space, and its names with bars between them. */
import { FarlifeError } from "../base/errors.ts";

const COMMON_NAMES = `
B3/S23 Life|Conway|Conway's|Conway's Life|Conway Life|Game of Life|Conway's Game of Life
B36/S23 HighLife
B3678/S34678 Day & Night|Day and Night
B2/S Seeds
B3/S012345678 Life without Death|LwoD|Flakes|Inkspot
B3/S12345 Maze
B3/S1234 Mazectric
B36/S125 2x2
B368/S245 Morley|Move
B1357/S1357 Replicator
B1357/S02468 Fredkin
B34/S34 34 Life|3-4 Life
B35678/S5678 Diamoeba
B357/S1358 Amoeba
B4678/S35678 Anneal|Twisted Majority
B5678/S45678 Vote
B45678/S5678 Majority
B3/S45678 Coral
B378/S235678 Coagulations
B345/S4567 Assimilation
B45678/S2345 Walled Cities
B345/S5 Long Life
B1/S1 Gnarl
B234/S Serviettes|Persian Rug
B2/S0 Live Free or Die
B37/S23 DryLife
B38/S23 Pedestrian Life
B3/S238 EightLife|Pulsar Life
B38/S238 HoneyLife
B3/S023 DotLife
B357/S238 Pseudo Life
B3/S12 Flock
B3/S2-i34q tlife
B2-a/S12 Just Friends
B0123478/S01234678 AntiLife
B2/S34H Hexagonal Life
B3o/S234-o6H HexLife
WireWorld WireWorld
Langtons-Ant Langton's Ant`;

/** Names that mean another rule elsewhere: the rule that we run, which is LifeViewer's, who differs, and their rule. */
const DISPUTED: Readonly<Record<string, readonly [string, string, string]>> = {
  majority: ["B45678/S5678", "older lists", "B5678/S45678"],
  hexlife: ["B3o/S234-o6H", "older lists", "B2/S34H"],
  inverselife: ["B012345678/S34678", "LifeWiki", "B0123478/S34678"],
  landrush: ["B36/S234578", "LifeWiki", "B35/S234578"],
};

let list = COMMON_NAMES;
let entries: Map<string, [name: string, rule: string][]> | undefined;

/** Case and punctuation do not count, but for the signs of Conway++ and Conway--. */
function simplify(name: string): string {
  return name
    .toLowerCase()
    .replaceAll("×", "x")
    .replace(/--$|[^a-z\d+]/g, (signs) => (signs === "--" ? signs : ""));
}

function entriesByName(): NonNullable<typeof entries> {
  if (entries) return entries;
  entries = new Map();
  for (const [, rule, names] of list.matchAll(/(\S+) (.+)/g)) {
    for (const name of names.split("|"))
      entries.set(simplify(name), [...(entries.get(simplify(name)) ?? []), [name, rule]]);
  }
  return entries;
}

export const knowsAllNames = (): boolean => list !== COMMON_NAMES;

export function learnNames(more: string): void {
  if (!knowsAllNames()) {
    list = COMMON_NAMES + more;
    entries = undefined;
  }
}

/** The rule that has this name, written without spaces. Case counts only between two names that need it. */
export function ruleNamed(text: string): string | undefined {
  const found = entriesByName().get(simplify(text)) ?? [];
  const exact = found.find(([name]) => name.replaceAll(" ", "") === text);
  if (exact || found.every(([, rule]) => rule === found[0][1])) return (exact ?? found[0])?.[1];
  throw new FarlifeError(
    "input",
    `it could be ${found.map(([name, rule]) => `${name} (${rule})`).join(" or ")}`,
  );
}

/** The usual name of a rule in its canonical spelling. */
export function nameOfRule(text: string): string | undefined {
  for (const [, rule, name] of list.matchAll(/(\S+) ([^|\n]+).*/g)) if (rule === text) return name;
  return undefined;
}

export function nameWarning(name: string): string | null {
  if (!Object.hasOwn(DISPUTED, simplify(name))) return null;
  const [ours, others, theirs] = DISPUTED[simplify(name)];
  return `the rule ${name} is run as ${ours}; in ${others} that name means ${theirs}`;
}
