/** The plain statement of every rule of range 1, one cell at a time. The steppers are checked against it. */
import { steppingTable } from "./background.ts";
import { NEIGHBOURS } from "./neighbourhood.ts";
import type { Rule } from "./rule.ts";
import { BOUNDARY } from "./states.ts";
import { compileRuleFile, lookUp } from "./tables/compile.ts";

/** From the states of a 3x3 block, row by row, to the next state of its centre. */
export type NextState = (block: readonly number[]) => number;

/** The state of a cell that was once alive. */
export const HISTORY = 2;
const MARKED_ALIVE = 3;
const MARKED_DEAD = 4;
const TRAIL_STOP_ALIVE = 7;
const TRAIL_STOP = 8;
const NO_TRAIL = 13;
const VANISHING = 14;
const REMOVABLE = 16;
const CYCLING = 18;
const HIDDEN = 24;
/** The cycling label that each one turns into on touching it. */
const CYCLES_TO: Readonly<Record<number, number>> = { 18: 22, 20: 18, 22: 20 };

/** The neighbours whose marks a cell feels under History and Super, as bits of a block. */
export function markNeighbours(rule: Rule): number {
  if (rule.grid === "hexagonal") return NEIGHBOURS.H;
  return /^(B.*V|MAP.{6})(History|Super)(:|$)/.test(rule.text) ? NEIGHBOURS.V : NEIGHBOURS[""];
}

const leavesNoTrail = (state: number): boolean => state === TRAIL_STOP_ALIVE || state >= NO_TRAIL;

/** The state that a cell is born in, from the set of its live neighbours' states. */
function inherited(parents: readonly number[]): number {
  const [low, high] = parents;
  if (parents.length === 1) return low === TRAIL_STOP_ALIVE ? NO_TRAIL : low < TRAIL_STOP_ALIVE ? 1 : low;
  if (parents.length === 2 && low === MARKED_ALIVE && high >= NO_TRAIL) return high;
  if (parents.length === 2 && low === TRAIL_STOP_ALIVE) return Math.min(high, NO_TRAIL);
  return parents.length > 0 && parents.every(leavesNoTrail) ? NO_TRAIL : 1;
}

const setOf = (states: readonly number[]): number => states.reduce((set, state) => set | (1 << state), 0);
const LIVE_STATES = Array.from({ length: 13 }, (_, i) => 2 * i + 1);
const FELT_MARKS = setOf([BOUNDARY, VANISHING, ...Object.values(CYCLES_TO)]);

/** The set `around` with one more state, or a set that acts the same whatever is added to it. There are few of these. */
export function likeSetWith(around: number, state: number): number {
  const all = around | (1 << state);
  let parents = LIVE_STATES.filter((live) => (all >> live) & 1);
  if (parents.length > 1 && parents.every(leavesNoTrail)) parents = [NO_TRAIL, NO_TRAIL + 2];
  else if (parents.length > 1 && inherited(parents) === 1) parents = [1, MARKED_ALIVE];
  return setOf(parents) | (all & FELT_MARKS);
}

/**
 * Super, of which History is the first seven states. `lives` is the plain rule's verdict on the odd states, and
 * bit s of `around` is set if a neighbour is in state s.
 */
export function nextMarkedState(state: number, lives: boolean, around: number): number {
  const beside = (other: number): boolean => ((around >> other) & 1) === 1;
  const parents = LIVE_STATES.filter(beside);
  if (state === BOUNDARY) return BOUNDARY;
  if (beside(BOUNDARY) && (state === TRAIL_STOP_ALIVE || state === TRAIL_STOP || state >= NO_TRAIL)) return 0;
  if (state % 2 === 1) {
    if (lives && !beside(BOUNDARY)) return state;
    return state >= NO_TRAIL ? 0 : state === 5 ? MARKED_DEAD : state === 1 ? HISTORY : state + 1;
  }
  if (lives) return state === MARKED_DEAD || state === TRAIL_STOP ? state - 1 : inherited(parents);
  const touched = parents.length > 0 || beside(VANISHING);
  if (state === VANISHING) return 0;
  if (state === REMOVABLE && touched) return VANISHING;
  if (state === HIDDEN && (touched || beside(CYCLING))) return CYCLING;
  return state in CYCLES_TO && beside(CYCLES_TO[state]) ? CYCLES_TO[state] : state;
}

/** Generations. `lives` is the plain rule's verdict on the cells in state 1. */
export function nextAgedState(state: number, lives: boolean, states: number): number {
  return state <= 1 && lives ? 1 : state === 0 ? 0 : (state + 1) % states;
}

/** Under a B0 rule the states are of the stored cells, and the step depends on the generation's `parity`. */
export function nextStateOf(rule: Rule, parity: 0 | 1 = 0): NextState {
  const table = steppingTable(rule, parity);
  const lives = (block: readonly number[], alive: (state: number) => boolean): boolean =>
    table[block.reduce((bits, state) => bits * 2 + Number(alive(state)), 0)] === 1;
  switch (rule.family.kind) {
    case "two-state":
    case "generations":
      return (block) =>
        nextAgedState(
          block[4],
          lives(block, (state) => state === 1),
          rule.states,
        );
    case "history":
    case "super": {
      const felt = markNeighbours(rule);
      return (block) => {
        const around = block.reduce((set, state, i) => (felt & (256 >> i) ? set | (1 << state) : set), 0);
        return nextMarkedState(
          block[4],
          lives(block, (state) => state % 2 === 1),
          around,
        );
      };
    }
    case "table": {
      const compiled = compileRuleFile(rule);
      return (block) => lookUp(compiled, block);
    }
    default:
      throw new RangeError(`${rule.text} is not a rule of range 1`);
  }
}
