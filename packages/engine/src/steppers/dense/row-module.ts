/**
 * Emits the WebAssembly module that steps rows of a dense board (see assembly/dense) under one rule.
 *
 * The code walks along a row, two cells a turn. A turn makes the cells `o` from the twelve around them. It works out
 * only what involves the last two columns, and carries the rest over from the turn before.
 *
 *   column   0 1 2 3
 *            . . . .
 *            . o o .
 *            . . . .
 *
 * A circuit adds up each row of its block first. Here that sum must be of a column, so that it can be carried, and
 * the circuit is therefore made for the rule with rows and columns exchanged.
 */
import { paritiesOf, steppingTable } from "../../rule/background.ts";
import type { Rule } from "../../rule/rule.ts";
import { AND_NOT, circuitsFor, placeInBlock } from "../wasm/circuit.ts";
import {
  ADD,
  constant,
  ELSE,
  encodeModule,
  END,
  GATES,
  get,
  IF,
  LESS,
  loadVector,
  LOOP,
  REPEAT_IF,
  set,
  storeVector,
  tee,
  type Bytes,
} from "../wasm/encoding.ts";
import { remembering } from "../wasm/kernels.ts";

/** The parameters: see `stepByRule` in assembly/dense/host.ts. */
const FROM = 0;
const TO = 1;
const FROM_END = 2;
const ROW_BYTES = 3;
const PITCH = 4;
const PARITY = 5;
const PARAMETERS = 6;
/** Where the turn in hand is in each of the rows that it reads and writes, and where the first of those ends. */
const READ = [6, 7, 8];
const WRITTEN = 9;
const ROW_END = 10;
const FIRST_VECTOR = 11;

const VECTOR_BYTES = 16;
const TURN_COLUMNS = 2;

/** A vector of cells, or a gate. */
type Value = { readonly local: number; readonly lastColumn: number } & (
  | { readonly row: number }
  | { readonly operation: number; readonly inputs: readonly [Value, Value] }
);

/** The values of one turn, each made once however many cells need it. */
class Values {
  readonly #known = new Map<string, Value>();

  get count(): number {
    return this.#known.size;
  }

  cells(column: number, row: number): Value {
    const key = `cells ${column} ${row}`;
    if (!this.#known.has(key))
      this.#known.set(key, { local: FIRST_VECTOR + this.count, lastColumn: column, row });
    return this.#known.get(key)!;
  }

  gate(operation: number, a: Value, b: Value): Value {
    if (operation !== AND_NOT && a.local > b.local) return this.gate(operation, b, a);
    const key = `${operation} ${a.local} ${b.local}`;
    const lastColumn = Math.max(a.lastColumn, b.lastColumn);
    if (!this.#known.has(key))
      this.#known.set(key, { local: FIRST_VECTOR + this.count, lastColumn, operation, inputs: [a, b] });
    return this.#known.get(key)!;
  }

  /** What will be `value` in the next turn. */
  successorOf(value: Value): Value {
    if ("row" in value) return this.cells(value.lastColumn + TURN_COLUMNS, value.row);
    return this.gate(value.operation, this.successorOf(value.inputs[0]), this.successorOf(value.inputs[1]));
  }
}

/**
 * Code that puts `value` on the stack. Those in `made` are in their locals already. Given `carried`,
 * it leaves the gates of the first two columns to the turn before, and lists them there.
 */
function compute(value: Value, made: Set<Value>, carried?: Set<Value>): Bytes {
  if (made.has(value)) return get(value.local);
  made.add(value);
  if ("row" in value)
    return get(READ[value.row]).concat(loadVector(value.lastColumn * VECTOR_BYTES), tee(value.local));
  if (carried && value.lastColumn < TURN_COLUMNS) {
    carried.add(value);
    return get(value.local);
  }
  const [a, b] = value.inputs;
  return compute(a, made, carried).concat(
    compute(b, made, carried),
    GATES[value.operation],
    tee(value.local),
  );
}

function transposed(table: Uint8Array): Uint8Array {
  return table.map((_, block) => {
    const rising = ((block & 0o042) << 2) | ((block & 0o004) << 4);
    const falling = ((block & 0o210) >> 2) | ((block & 0o100) >> 4);
    return table[(block & 0o421) | rising | falling];
  });
}

/** Code that steps the row at `WRITTEN` from end to end. */
function stepRow(table: Uint8Array): { code: Bytes; vectors: number; gates: number } {
  const circuits = circuitsFor(transposed(table));
  const values = new Values();
  const made = new Set<Value>();
  const carried = new Set<Value>();
  let turn: Bytes = [];
  for (let column = 0; column < TURN_COLUMNS; column++) {
    const corner = column * 2 + 1;
    const signals = Array.from({ length: 9 }, (_, cell) => {
      const [down, across] = placeInBlock(cell, corner);
      return values.cells(column + across, down);
    });
    for (const [operation, a, b] of circuits[corner])
      signals.push(values.gate(operation, signals[a], signals[b]));
    turn = turn.concat(
      get(WRITTEN),
      compute(signals.at(-1)!, made, carried),
      storeVector(column * VECTOR_BYTES),
    );
  }

  const gates = [...made].filter((value) => "inputs" in value && !carried.has(value)).length / TURN_COLUMNS;
  const handedOn = [...carried];
  const madeAtFirst = new Set<Value>();
  const beforeFirstTurn = handedOn.flatMap((value) => compute(value, madeAtFirst).concat(set(value.local)));
  const successors = handedOn.flatMap((value) => compute(values.successorOf(value), made));
  const handOn = successors.concat(handedOn.toReversed().flatMap((value) => set(value.local)));
  const moveOn = [...READ, WRITTEN].flatMap((place) =>
    get(place).concat(constant(TURN_COLUMNS * VECTOR_BYTES), ADD, set(place)),
  );
  const repeat = get(READ[0]).concat(get(ROW_END), LESS, REPEAT_IF);
  return {
    code: beforeFirstTurn.concat(LOOP, turn, handOn, moveOn, repeat, END),
    vectors: values.count,
    gates,
  };
}

const sum = (total: number, a: number, b: number): Bytes => get(a).concat(get(b), ADD, set(total));

export interface RowModule {
  /** It imports `env.memory` and exports `stepByRule`. */
  readonly ruleModule: WebAssembly.Module;
  /** The gates that a cell takes. */
  readonly gates: number;
}

function emitRowModule(rule: Rule, isShared: boolean): RowModule {
  const [even, odd] = paritiesOf(rule).map((parity) => stepRow(steppingTable(rule, parity)));
  const beginRow = get(FROM).concat(
    set(READ[0]),
    sum(READ[1], READ[0], PITCH),
    sum(READ[2], READ[1], PITCH),
    sum(ROW_END, FROM, ROW_BYTES),
    get(TO),
    set(WRITTEN),
  );
  const step = odd ? get(PARITY).concat(IF, odd.code, ELSE, even.code, END) : even.code;
  const toNextRow = sum(FROM, FROM, PITCH).concat(sum(TO, TO, PITCH));
  const repeat = get(FROM).concat(get(FROM_END), LESS, REPEAT_IF);
  const body = LOOP.concat(beginRow, step, toNextRow, repeat, END);
  const vectors = Math.max(even.vectors, odd?.vectors ?? 0);
  const integers = FIRST_VECTOR - PARAMETERS;
  const bytes = encodeModule(
    { name: "stepByRule", parameters: PARAMETERS, integers, vectors, body },
    isShared,
  );
  return { ruleModule: new WebAssembly.Module(bytes), gates: even.gates };
}

export const rowModuleFor: (rule: Rule, isShared: boolean) => RowModule = remembering(emitRowModule);
