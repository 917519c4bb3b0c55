/** Rules that their text defines: B/S lists, MAP, Wolfram's numbers, and the Generations form of the first two. */
import { parseBirthSurvival } from "./birth-survival.ts";
import { ruleOfTable } from "./forms.ts";
import { mirrorHexagons, parseMap } from "./map.ts";
import type { Rule } from "./rule.ts";
import { parseWolfram } from "./wolfram.ts";

/** Base64 holds slashes and digits too, so a MAP's states are told by where its code must end. */
const MAP = /^map(.{86}|.{22}|.{6})(?:==)?(?:\/[cg]?(\d{1,3}))?$/i;
/** As in 345/2/4, B2/S345/C4, B2/S34H/G4 and b2s345g4. A C with no slash before it is one of Hensel's letters. */
const STATES_LAST =
  /^(?<lists>[^/_]*[/_][^/_]*|[bs][^/_]*[bs][^/_]*)(?:[/_][cg]?|g)(?<states>\d+)(?<suffix>[vh]?)$/i;
/** As in g4b2s345 and G4/B2/S345. */
const STATES_FIRST = /^[cg](?<states>\d+)[/_]?(?<lists>[bs].*)$/i;

/** The rule on the unbounded board, or null if `text` is in none of these notations. */
export function parseNotation(text: string): Rule | null {
  if (/^w\d+$/i.test(text)) return ruleOfTable(parseWolfram(Number(text.slice(1))), "square");
  if (text.startsWith("MAP") || /^map.{22}/i.test(text)) {
    const [, code = text.slice(3), states = 2] = MAP.exec(text) ?? [];
    const table = parseMap(code);
    if (code.length !== 22) return ruleOfTable(table, "square", Number(states));
    return ruleOfTable(Number(states) === 2 ? mirrorHexagons(table) : table, "hexagonal", Number(states));
  }
  const {
    lists = text,
    states = 2,
    suffix = "",
  } = (STATES_LAST.exec(text) ?? STATES_FIRST.exec(text))?.groups ?? {};
  const table = parseBirthSurvival(lists + suffix);
  return table && ruleOfTable(table, /h$/i.test(lists + suffix) ? "hexagonal" : "square", Number(states));
}
