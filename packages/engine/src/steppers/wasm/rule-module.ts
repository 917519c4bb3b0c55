/** Emits the WebAssembly module that steps a window (see assembly/window.ts) under one rule. */
import { paritiesOf, steppingTable } from "../../rule/background.ts";
import type { Rule } from "../../rule/rule.ts";
import { AND_NOT, circuitsFor, placeInBlock } from "./circuit.ts";
import {
  ADD,
  constant,
  DROP,
  ELSE,
  encodeModule,
  END,
  endBlock,
  GATES,
  get,
  IF,
  LESS,
  loadVector,
  LOOP,
  REPEAT_IF,
  set,
  simd,
  storeVector,
  tee,
  type Bytes,
} from "./encoding.ts";

const SHIFT_ONE_BIT = [...constant(1), ...simd(0x8d)];
const SHIFT_ONE_LANE = [...simd(0x0d), ...Array.from({ length: 16 }, (_, byte) => (byte + 2) % 16)];

/** The parameters. The other locals are vectors. */
const WINDOW = 0;
const WINDOWS_END = 1;
const PARITY = 2;
const FIRST_VECTOR = 3;
/** The window's vectors, in the order that keeps the fewest values waiting. */
const BY_COLUMNS = [0, 2, 4, 6, 1, 3, 5, 7];

interface Value {
  readonly code: Bytes;
  readonly inputs: readonly Value[];
  readonly local: number;
  /** The value that this one is four rows below. */
  readonly above?: Value;
}

/** The vectors that go into a window's next generation, each made once however many cells need it. */
class Values {
  readonly loads: readonly Value[];
  readonly #known = new Map<number, Value>();

  constructor() {
    this.loads = Array.from({ length: BY_COLUMNS.length }, (_, vector) =>
      this.#make(-1 - vector, [...get(WINDOW), ...loadVector(vector * 16)], []),
    );
  }

  get count(): number {
    return this.#known.size;
  }

  #make(key: number, code: Bytes, inputs: Value[], above?: Value): Value {
    let value = this.#known.get(key);
    if (value) return value;
    value = { code, inputs, local: FIRST_VECTOR + this.count, above };
    this.#known.set(key, value);
    return value;
  }

  #apply(operation: number, code: Bytes, inputs: Value[], above?: Value): Value {
    return this.#make(
      (inputs[0].local * 8192 + inputs[inputs.length - 1].local) * 8 + operation,
      code,
      inputs,
      above,
    );
  }

  #below(value: Value): Value {
    return this.#apply(GATES.length, SHIFT_ONE_LANE, [value, value], value);
  }

  cellsAt(column: number, row: number): Value {
    if (row >= 4) return this.#below(this.cellsAt(column, row - 4));
    if (column >= 2) return this.#apply(GATES.length + 1, SHIFT_ONE_BIT, [this.cellsAt(column - 2, row)]);
    return this.loads[row * 2 + column];
  }

  gate(operation: number, a: Value, b: Value): Value {
    if (a.above && b.above) return this.#below(this.gate(operation, a.above, b.above));
    return this.#apply(
      operation,
      GATES[operation],
      operation === AND_NOT || a.local < b.local ? [a, b] : [b, a],
    );
  }
}

function stepWindow(table: Uint8Array): { code: Bytes; locals: number } {
  const circuits = circuitsFor(table);
  const values = new Values();
  const made = new Set<Value>();
  const code: Bytes = [];
  const push = (value: Value): void => {
    if (made.has(value)) return void code.push(...get(value.local));
    made.add(value);
    for (const input of value.inputs) push(input);
    code.push(...value.code, ...tee(value.local));
  };
  // The new generation is stored over the old one.
  for (const value of values.loads) {
    push(value);
    code.push(...DROP);
  }
  for (const vector of BY_COLUMNS) {
    const signals = Array.from({ length: 9 }, (_, cell) => {
      const [column, row] = placeInBlock(cell, vector);
      return values.cellsAt((vector & 1) + column, (vector >> 1) + row);
    });
    for (const gate of circuits[vector & 3])
      signals.push(values.gate(gate[0], signals[gate[1]], signals[gate[2]]));
    code.push(...get(WINDOW));
    push(signals.at(-1)!);
    code.push(...storeVector(vector * 16));
    code.push(...endBlock(WINDOW, vector));
  }
  return { code, locals: values.count };
}

/** The module imports `env.memory` and exports `stepByRule(first, end, parity)`, for one window or more. */
export function emitRuleModule(rule: Rule, isShared: boolean): Uint8Array<ArrayBuffer> {
  const [even, odd] = paritiesOf(rule).map((parity) => stepWindow(steppingTable(rule, parity)));
  const steps = odd ? get(PARITY).concat(IF, odd.code, ELSE, even.code, END) : even.code;
  const toNextWindow = get(WINDOW).concat(constant(128), ADD, set(WINDOW));
  const repeat = get(WINDOW).concat(get(WINDOWS_END), LESS, REPEAT_IF);
  const body = LOOP.concat(steps, toNextWindow, repeat, END);
  const vectors = Math.max(even.locals, odd?.locals ?? 0);
  return encodeModule({ name: "stepByRule", parameters: FIRST_VECTOR, integers: 0, vectors, body }, isShared);
}
