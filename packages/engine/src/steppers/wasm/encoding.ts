/** The little of WebAssembly's binary format that the modules for a rule are written in. */

export type Bytes = number[];

export const LOOP: Bytes = [0x03, 0x40];
export const IF: Bytes = [0x04, 0x40];
export const ELSE: Bytes = [0x05];
export const END: Bytes = [0x0b];
/** Goes round the innermost loop again if the value on the stack is not 0. */
export const REPEAT_IF: Bytes = [0x0d, 0];
export const DROP: Bytes = [0x1a];
export const LESS: Bytes = [0x49];
export const ADD: Bytes = [0x6a];
const UNREACHABLE: Bytes = [0x00];
const EQUAL: Bytes = [0x46];

const I32 = 0x7f;
const V128 = 0x7b;

function unsigned(value: number): Bytes {
  return value < 128 ? [value] : [(value & 127) | 128, ...unsigned(value >>> 7)];
}

/** For a value that is not negative. */
function signed(value: number): Bytes {
  return value < 64 ? [value] : [(value & 127) | 128, ...signed(value >>> 7)];
}

export const constant = (value: number): Bytes => [0x41, ...signed(value)];
export const get = (local: number): Bytes => [0x20, ...unsigned(local)];
export const set = (local: number): Bytes => [0x21, ...unsigned(local)];
export const tee = (local: number): Bytes => [0x22, ...unsigned(local)];
export const simd = (opcode: number): Bytes => [0xfd, ...unsigned(opcode)];
export const loadVector = (offset: number): Bytes => [...simd(0x00), 4, ...unsigned(offset)];
export const storeVector = (offset: number): Bytes => [...simd(0x0b), 4, ...unsigned(offset)];

/** The instruction for each operation of a `Gate`. */
export const GATES: readonly Bytes[] = [0x4e, 0x50, 0x51, 0x4f].map(simd);

/** A check that never fires, as `address` is never so low. It ends a basic block: see `finish` in assembly/window.ts. */
export const endBlock = (address: number, lowValue: number): Bytes =>
  get(address).concat(constant(lowValue), EQUAL, IF, UNREACHABLE, END);

const sized = (bytes: Bytes): Bytes => unsigned(bytes.length).concat(bytes);
const name = (text: string): Bytes => sized([...new TextEncoder().encode(text)]);
/** A section that holds one entry. */
const section = (id: number, entry: Bytes): Bytes => [id].concat(sized([1].concat(entry)));

/** Its locals are numbered in this order: the parameters, which are integers, more integers, and vectors. */
export interface WasmFunction {
  readonly name: string;
  readonly parameters: number;
  readonly integers: number;
  readonly vectors: number;
  readonly body: Bytes;
}

/** A module that imports `env.memory` and exports one function, which returns nothing. */
export function encodeModule(exported: WasmFunction, isShared: boolean): Uint8Array<ArrayBuffer> {
  const { parameters, integers, vectors, body } = exported;
  const memoryLimits = isShared ? [3, 1, ...unsigned(65536)] : [0, 1];
  const locals = [2, ...unsigned(integers), I32, ...unsigned(vectors), V128];
  return new Uint8Array(
    [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0].concat(
      section(1, [0x60, ...sized(Array(parameters).fill(I32)), 0]),
      section(2, [...name("env"), ...name("memory"), 2, ...memoryLimits]),
      section(3, [0]),
      section(7, [...name(exported.name), 0, 0]),
      section(10, sized(locals.concat(body, END))),
    ),
  );
}
