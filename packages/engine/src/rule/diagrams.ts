/** Every many-state rule of range 1 as decision diagrams, the form that assembly/state-rule.ts runs. */
import { paritiesOf, steppingTable } from "./background.ts";
import { hasMarks, type Rule } from "./rule.ts";
import { CENTRE } from "./neighbourhood.ts";
import { likeSetWith, markNeighbours, nextAgedState, nextMarkedState } from "./next-state.ts";
import { compileRuleFile, type Compiled } from "./tables/compile.ts";
import { buildDiagram, WITH_CORNERS, type Diagram } from "./tables/diagram.ts";

/**
 * A rule file needs only `outcomes`. Elsewhere one diagram would be the product of two, so they stay apart: an outcome
 * is the next state if the plain rule says dead, plus 256 times the next state if it says alive, and a chooser gives
 * the shift, 0 or 8, that picks between them.
 */
export interface Diagrams {
  readonly outcomes: Compiled;
  /** One, or one for even and one for odd generations. */
  readonly choosers: readonly Diagram[];
}

const LAST = WITH_CORNERS.length - 1;
const bitAt = (depth: number): number => 256 >> WITH_CORNERS[depth];

function chooserOf(rule: Rule, states: number[], parity: 0 | 1): Diagram {
  const table = steppingTable(rule, parity);
  const isAlive = states.map((state) => (hasMarks(rule) ? state % 2 === 1 : state === 1));
  return buildDiagram(WITH_CORNERS, 0, (block, depth) =>
    isAlive.map((alive) =>
      depth === LAST
        ? table[block | (alive ? CENTRE : 0)] * 8
        : block | (alive && depth > 0 ? bitAt(depth) : 0),
    ),
  );
}

function outcomesOf(rule: Rule, states: number[]): Diagram {
  const felt = hasMarks(rule) ? markNeighbours(rule) : 0;
  const next = (state: number, lives: boolean, around: number): number =>
    hasMarks(rule) ? nextMarkedState(state, lives, around) : nextAgedState(state, lives, rule.states);
  const after = new Map<number, number[]>();
  return buildDiagram(WITH_CORNERS, 0, (around, depth) => {
    if (depth === LAST)
      return states.map((state) => next(state, false, around) + next(state, true, around) * 256);
    if ((felt & bitAt(depth)) === 0) return states.map(() => around);
    if (!after.has(around))
      after.set(
        around,
        states.map((state) => likeSetWith(around, state)),
      );
    return after.get(around)!;
  });
}

export function diagramsOf(rule: Rule): Diagrams {
  const states = Array.from({ length: rule.states }, (_, state) => state);
  const isTable = rule.family.kind === "table";
  const parities = isTable ? [] : paritiesOf(rule);
  const outcomes = isTable ? compileRuleFile(rule) : outcomesOf(rule, states);
  return { outcomes, choosers: parities.map((parity) => chooserOf(rule, states, parity)) };
}
