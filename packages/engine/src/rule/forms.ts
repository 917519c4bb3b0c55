/** Rules that follow a 512-entry table, in their four forms: plain, History, Super and Generations. */
import { FarlifeError } from "../base/errors.ts";
import { spellBirthSurvival } from "./birth-survival.ts";
import { boardAtRange } from "./larger/board.ts";
import { mirrorHexagons, spellMap } from "./map.ts";
import { hasMarks, type Rule, type Topology } from "./rule.ts";
import { spellTopology } from "./topology.ts";
import { spellWolfram } from "./wolfram.ts";

export const MAX_STATES = 256;
const MARKED_FORMS = {
  history: { states: 7, suffix: "History" },
  super: { states: 26, suffix: "Super" },
} as const;

type Blocks = Pick<Rule, "table" | "grid">;

const spellBlocks = ({ table, grid }: Blocks): string =>
  spellBirthSurvival(table, grid) ?? spellMap(table, grid);

/** A rule on the unbounded board: a plain one with two states, and Generations with more. */
export function ruleOfTable(table: Uint8Array, grid: Rule["grid"], states = 2): Rule {
  if (states < 2 || states > MAX_STATES)
    throw new FarlifeError("input", `Generations takes 2 to ${MAX_STATES} states, not ${states}`);
  if (states > 2 && table[0] === 1)
    throw new FarlifeError("unsupported", "a Generations rule with B0 would fill the endless board");
  const isMirrored = grid === "hexagonal" && states === 2;
  const text = spellBlocks({ table: isMirrored ? mirrorHexagons(table) : table, grid });
  const plain: Rule = {
    text: (text.startsWith("MAP") && grid === "square" && spellWolfram(table)) || text,
    table,
    topology: null,
    states: 2,
    range: 1,
    grid,
    family: { kind: "two-state" },
    source: null,
  };
  if (states === 2) return plain;
  const lists = text.replace(/^B(.*)\/S(.*?)([VH]?)$/, `$2/$1/${states}$3`);
  return {
    ...plain,
    text: lists === text ? `${text}/${states}` : lists,
    states,
    family: { kind: "generations" },
  };
}

/** The same rule on another board. */
export function withTopology(rule: Rule, topology: Topology | null): Rule {
  if (topology && rule.family.kind === "larger") topology = boardAtRange(topology, rule.range);
  return { ...rule, text: rule.text.split(":")[0] + spellTopology(topology), topology };
}

/** The History or Super form of a rule that is plain or has marks already. */
export function markedForm(rule: Rule, kind: "history" | "super" = "history"): Rule {
  if (rule.family.kind !== "two-state" && !hasMarks(rule))
    throw new FarlifeError(
      "unsupported",
      `only a two-state rule of range 1 has a History form, not ${rule.text}`,
    );
  const { states, suffix } = MARKED_FORMS[kind];
  const text = spellBlocks(rule).replace(/^B3\/S23$/, "Life") + suffix;
  return withTopology({ ...rule, text, states, family: { kind } }, rule.topology);
}

/** The rule that the live cells of a History or Super rule follow. Any other rule is its own plain form. */
export function plainForm(rule: Rule): Rule {
  return hasMarks(rule) ? withTopology(ruleOfTable(rule.table, rule.grid), rule.topology) : rule;
}

/** The rule as a file should state it. Golly does not know the hexagonal letters, but it reads their MAP. */
export function spellForGolly(rule: Rule): string {
  const { table, grid, states, family } = rule;
  const lettered =
    grid === "hexagonal" && family.kind !== "table" && /^(?!MAP)[^H]*\d-?[omp]/.test(rule.text);
  if (!lettered) return rule.text;
  const marked = family.kind === "history" || family.kind === "super";
  const form = marked ? MARKED_FORMS[family.kind].suffix : states > 2 ? `/${states}` : "";
  return spellMap(table, grid) + form + spellTopology(rule.topology);
}
