/** MCell's own notations, as rules that Farlife can parse. */
import { FarlifeError } from "../../../base/errors.ts";
import { quote } from "../../../base/text.ts";
import { MAX_STATES, ruleOfTable } from "../../../rule/forms.ts";
import { CENTRE, countBits, RING, tableOf } from "../../../rule/neighbourhood.ts";

/** A rule's text, and the rule file that defines it if it needs one. Null if the notation is broken. */
type Translation = { text: string; source?: string } | null;

/** The digits are the counts, over all nine cells, at which a cell is alive. */
function vote(rule: string): Translation {
  if (!/^\d*$/.test(rule)) return null;
  const table = tableOf((block) => rule.includes(String(countBits(block))));
  return { text: ruleOfTable(table, "square").text };
}

/**
 * `C3,NM,Sb255a,Babb253a`: the states, Moore or von Neumann, and runs of dead (a) and live (b) outcomes, one for
 * each set of neighbours, of which north is the lowest bit and the rest follow clockwise.
 */
function generalBinary(rule: string): Translation {
  const [, states, shape, ...lists] =
    /^C(\d{1,3}),N([MN]),S([\dab]{0,512}),B([\dab]{0,512})$/.exec(rule) ?? [];
  if (!states) return null;
  const [survival, birth] = lists.map((runs) =>
    runs.replace(/(\d+)([ab])/g, (_, count, outcome) => outcome.repeat(Math.min(count, 256))),
  );
  const ring = RING.filter((_, i) => shape === "M" || i % 2 === 0);
  const table = tableOf((block) => {
    const neighbours = ring.reduce<number>((set, bit, i) => set | (block & bit ? 1 << i : 0), 0);
    return (block & CENTRE ? survival : birth)[neighbours] === "b";
  });
  return { text: ruleOfTable(table, "square", Math.max(2, Number(states))).text };
}

/** `R1,W6E`: the range, and Wolfram's code in hexadecimal. */
function oneDimensional(rule: string): Translation {
  const code = /^R1,W([\dA-F]{1,2})$/i.exec(rule)?.[1];
  return code ? { text: `W${parseInt(code, 16)}` } : null;
}

/**
 * Three flags, then ten next states for each state, by the count of firing neighbours. The flags are Moore (1) or
 * von Neumann (2), whether the cell counts itself, and whether every odd state fires, or only state 1.
 */
function rulesTable(rule: string): Translation {
  if (/[^\d,]/.test(rule)) return null;
  const [shape, countsItself, oddFire, ...next] = rule.split(",", 3 + MAX_STATES * 10).map(Number);
  const count = Math.max(2, Math.ceil(next.length / 10), ...next.map((state) => state + 1));
  if (count > MAX_STATES) return null;
  const states = [...Array(count).keys()];
  const fires = (state: number): boolean => (oddFire ? state % 2 === 1 : state === 1);
  const places = [...Array(shape === 2 ? 4 : 8).keys()];
  const variables = places.flatMap((i) => [
    `var f${i}={${states.filter(fires)}}`,
    `var q${i}={${states.filter((state) => !fires(state))}}`,
  ]);
  const transitions = states.flatMap((state) =>
    [...places, places.length].map((firing) => {
      const outcome = next[state * 10 + firing + Number(countsItself === 1 && fires(state))] ?? 0;
      return `${state},${places.map((i) => (i < firing ? "f" : "q") + i)},${outcome}`;
    }),
  );
  const heading = `n_states:${count}\nneighborhood:${shape === 2 ? "vonNeumann" : "Moore"}\nsymmetries:permute`;
  const source = ["@RULE MCellTable", "@TABLE", heading, ...variables, ...transitions, ""].join("\n");
  return { text: "MCellTable", source };
}

const GAMES: readonly (readonly [RegExp, (rule: string) => Translation])[] = [
  [/^(life|generations|larger than life)?$/i, (text) => ({ text: text || "Life" })],
  [/^vote( for life)?$/i, vote],
  [/^general binary$/i, generalBinary],
  [/^1-?d binary$/i, oneDimensional],
  [/^rules? tables?$/i, rulesTable],
];

export function translateRule(game: string, rule: string): NonNullable<Translation> {
  const translate = GAMES.find(([name]) => name.test(game))?.[1];
  const translation = translate?.(rule.replace(/\s/g, ""));
  if (translation) return translation;
  const cause = translate ? "cannot read this rule of" : "does not run";
  throw new FarlifeError(
    "unsupported",
    `unsupported rule ${quote(rule)}: Farlife ${cause} MCell's ${quote(game)} family`,
  );
}
