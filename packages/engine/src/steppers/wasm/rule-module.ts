/** Emits the WebAssembly module that steps a window (see assembly/window.ts) under one rule. */
import { dependsOnParity, steppingTable } from "../../rule/background.ts";
import type { Rule } from "../../rule/rule.ts";
import { circuitFor, type Circuit } from "./circuit.ts";

type Bytes = number[];

function unsigned(value: number): Bytes {
  return value < 128 ? [value] : [(value & 127) | 128, ...unsigned(value >>> 7)];
}
const sized = (bytes: Bytes): Bytes => unsigned(bytes.length).concat(bytes);
const name = (text: string): Bytes => sized([...new TextEncoder().encode(text)]);
/** A section that holds one entry. */
const section = (id: number, entry: Bytes): Bytes => [id].concat(sized([1].concat(entry)));

const I32 = 0x7f;
const V128 = 0x7b;
const LOOP = 0x03;
const IF = 0x04;
const ELSE = 0x05;
const END = 0x0b;
const BRANCH_IF = 0x0d;
const NO_RESULT = 0x40;
const UNREACHABLE = 0x00;
const DROP = 0x1a;
const TEE = 0x22;
const CONSTANT = 0x41;
const EQUAL = 0x46;
const LESS = 0x49;
const ADD = 0x6a;
const get = (local: number): Bytes => [0x20, ...unsigned(local)];
const set = (local: number): Bytes => [0x21, ...unsigned(local)];
const simd = (opcode: number): Bytes => [0xfd, ...unsigned(opcode)];
const load = (offset: number): Bytes => [...simd(0x00), 4, ...unsigned(offset)];
const store = (offset: number): Bytes => [...simd(0x0b), 4, ...unsigned(offset)];
const SHIFT_ONE_BIT = [CONSTANT, 1, ...simd(0x8d)];
const SHIFT_ONE_LANE = [...simd(0x0d), ...Array.from({ length: 16 }, (_, byte) => (byte + 2) % 16)];
/** In the order of a gate's operations. The last is the only one whose inputs cannot be swapped. */
const GATES = [0x4e, 0x50, 0x51, 0x4f].map(simd);
const AND_NOT = 3;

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
      this.#make(-1 - vector, [...get(WINDOW), ...load(vector * 16)], []),
    );
  }

  get count(): number {
    return this.#known.size;
  }

  #make(key: number, code: Bytes, inputs: Value[], above?: Value): Value {
    let value = this.#known.get(key);
    if (!value) this.#known.set(key, (value = { code, inputs, local: FIRST_VECTOR + this.count, above }));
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

/**
 * Two cells side by side have two columns of their blocks in common, and likewise rows. A circuit wants those
 * first, so it is shown the block mirrored: across for an even column, and down for an even row.
 */
function placeInBlock(cell: number, vector: number): [column: number, row: number] {
  const column = cell % 3;
  const row = Math.floor(cell / 3);
  return [vector & 1 ? column : 2 - column, vector & 2 ? row : 2 - row];
}

/** For each of the first four vectors. Most rules look the same in a mirror, and need only one. */
function circuitsFor(table: Uint8Array): Circuit[] {
  const mirrored = [0, 1, 2, 3].map((vector) =>
    table.map((_, block) => {
      const across = vector & 1 ? block : (block & 0o222) | ((block & 0o111) << 2) | ((block >> 2) & 0o111);
      return table[vector & 2 ? across : (across & 0o070) | ((across & 0o007) << 6) | (across >> 6)];
    }),
  );
  const spellings = mirrored.map((one) => one.join(""));
  const firsts = spellings.map((spelling) => spellings.indexOf(spelling));
  const circuits: Circuit[] = [];
  for (const first of firsts)
    circuits.push(circuits[first] ?? circuitFor(mirrored[first], 1 / new Set(firsts).size));
  return circuits;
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
    code.push(...value.code, TEE, ...unsigned(value.local));
  };
  // The new generation is stored over the old one.
  for (const value of values.loads) {
    push(value);
    code.push(DROP);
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
    code.push(...store(vector * 16));
    // A check that never fires, to end the basic block: see `finish` in assembly/window.ts.
    code.push(...get(WINDOW), CONSTANT, vector, EQUAL, IF, NO_RESULT, UNREACHABLE, END);
  }
  return { code, locals: values.count };
}

/** The module imports `env.memory` and exports `stepByRule(first, end, parity)`, for one window or more. */
export function emitRuleModule(rule: Rule, isShared: boolean): Uint8Array<ArrayBuffer> {
  const parities = dependsOnParity(rule) ? ([0, 1] as const) : ([0] as const);
  const [even, odd] = parities.map((parity) => stepWindow(steppingTable(rule, parity)));
  const locals = Math.max(even.locals, odd?.locals ?? 0);
  const steps = odd ? [...get(PARITY), IF, NO_RESULT].concat(odd.code, ELSE, even.code, END) : even.code;
  const toNextWindow = [...get(WINDOW), CONSTANT, ...unsigned(128), ADD, ...set(WINDOW)];
  const repeat = [...get(WINDOW), ...get(WINDOWS_END), LESS, BRANCH_IF, 0];
  const body = [LOOP, NO_RESULT].concat(steps, toNextWindow, repeat, END);
  const memoryLimits = isShared ? [3, 1, ...unsigned(65536)] : [0, 1];
  return new Uint8Array(
    [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0].concat(
      section(1, [0x60, 3, I32, I32, I32, 0]),
      section(2, [...name("env"), ...name("memory"), 2, ...memoryLimits]),
      section(3, [0]),
      section(7, [...name("stepByRule"), 0, 0]),
      section(10, sized([1, ...unsigned(locals), V128].concat(body, END))),
    ),
  );
}
