/** Emits the WebAssembly module that steps a window (see assembly/window.ts) under one rule. */
import { steppingTable } from "../rule/background.ts";
import type { Rule } from "../rule/rule.ts";
import { compileTable, type Circuit } from "./circuit.ts";

type Bytes = number[];

function unsigned(value: number): Bytes {
  return value < 128 ? [value] : [(value & 127) | 128, ...unsigned(value >>> 7)];
}
const sized = (bytes: Bytes): Bytes => [...unsigned(bytes.length), ...bytes];
const name = (text: string): Bytes => sized([...new TextEncoder().encode(text)]);
/** A section that holds one entry. */
const section = (id: number, entry: Bytes): Bytes => [id, ...sized([1, ...entry])];

const [I32, V128] = [0x7f, 0x7b];
const [IF, ELSE, END, NO_RESULT] = [0x04, 0x05, 0x0b, 0x40];
const get = (local: number): Bytes => [0x20, ...unsigned(local)];
const set = (local: number): Bytes => [0x21, ...unsigned(local)];
const simd = (opcode: number): Bytes => [0xfd, ...unsigned(opcode)];
const load = (offset: number): Bytes => [...simd(0x00), 4, ...unsigned(offset)];
const store = (offset: number): Bytes => [...simd(0x0b), 4, ...unsigned(offset)];
const SHIFT_ONE_BIT = [0x41, 1, ...simd(0x8d)];
const SHIFT_ONE_LANE = [...simd(0x0d), ...Array.from({ length: 16 }, (_, byte) => (byte + 2) % 16)];
const OPERATIONS = {
  zero: [...simd(0x0c), ...Array<number>(16).fill(0)],
  one: [...simd(0x0c), ...Array<number>(16).fill(255)],
  and: simd(0x4e),
  andnot: simd(0x4f),
  or: simd(0x50),
  xor: simd(0x51),
  select: simd(0x52),
};

/** The locals: the two parameters, six rows of four columns of cells, and then the gates. */
const [WINDOW, PARITY] = [0, 1];
const cellsAt = (column: number, row: number): number => 2 + row * 4 + column;
const FIRST_GATE = cellsAt(0, 6);

function loadCells(): Bytes {
  return Array.from({ length: 24 }, (_, index) => {
    const [column, row] = [index % 4, index >> 2];
    const source =
      column >= 2
        ? [...get(cellsAt(column - 2, row)), ...SHIFT_ONE_BIT]
        : row >= 4
          ? [...get(cellsAt(column, row - 4)), ...get(cellsAt(column, row - 4)), ...SHIFT_ONE_LANE]
          : [...get(WINDOW), ...load((row * 2 + column) * 16)];
    return [...source, ...set(cellsAt(column, row))];
  }).flat();
}

/** The circuit once for each of the eight vectors. The compiler merges the gates that they have in common. */
function applyCircuit({ gates, needed }: Circuit): Bytes {
  return Array.from({ length: 8 }, (_, vector) => {
    const localOf = (gate: number): number =>
      gate < 9 ? cellsAt((vector & 1) + (gate % 3), (vector >> 1) + Math.floor(gate / 3)) : FIRST_GATE + gate;
    const body = needed.flatMap((gate) => {
      const { operation, inputs } = gates[gate];
      if (operation === "cell") return [];
      return [
        ...inputs.flatMap((input) => get(localOf(input))),
        ...OPERATIONS[operation],
        ...set(localOf(gate)),
      ];
    });
    return [...body, ...get(WINDOW), ...get(localOf(needed.at(-1)!)), ...store(vector * 16)];
  }).flat();
}

/** True for the B0 rules whose background flashes, so that odd and even generations step differently. */
export function dependsOnParity(rule: Rule): boolean {
  return rule.table[0] === 1 && rule.table[511] === 0;
}

/** The module imports `env.memory` and exports `stepByRule(window, parity)`. */
export function emitRuleModule(rule: Rule, isShared: boolean): Uint8Array<ArrayBuffer> {
  const parities = dependsOnParity(rule) ? ([0, 1] as const) : ([0] as const);
  const circuits = parities.map((parity) => compileTable(steppingTable(rule, parity)));
  const [even, odd] = circuits.map(applyCircuit);
  const locals = FIRST_GATE + Math.max(...circuits.map(({ gates }) => gates.length));
  const steps = odd ? [...get(PARITY), IF, NO_RESULT, ...odd, ELSE, ...even, END] : even;
  const memoryLimits = isShared ? [3, 1, ...unsigned(65536)] : [0, 1];
  return Uint8Array.from(
    [
      [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
      section(1, [0x60, 2, I32, I32, 0]),
      section(2, [...name("env"), ...name("memory"), 2, ...memoryLimits]),
      section(3, [0]),
      section(7, [...name("stepByRule"), 0, 0]),
      section(10, sized([1, ...unsigned(locals), V128, ...loadCells(), ...steps, END])),
    ].flat(),
  );
}
