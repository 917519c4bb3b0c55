/** The run-length body that RLE, MCell and dblife share: symbols with optional counts, and `$` between rows. */
import { FarlifeError } from "../../base/errors.ts";
import { MAX_DIGITS, pastLimit, type Integer } from "../../base/numbers.ts";
import { RowScanner } from "../row-scanner.ts";
import type { Planes } from "../state-tree.ts";
import { CAPITAL_A, CAPITAL_X, CR, LF, ZERO } from "../../base/ascii.ts";
import { LETTERS_PER_PREFIX, MAX_LIVE_RUN, MAX_RUN_CELLS, type Dialect } from "./dialect.ts";
import { blankAt, characterAt, errorAt } from "../../base/lines.ts";

/** What a byte means. 0 and 1 are a dead and a live cell, and the ten digits follow from DIGIT. */
const DIGIT = 2;
const BREAK = 12;
const ROW = 13;
const STATE = 14;
const PREFIX = 15;
const OTHER = 16;
/** Counts stay doubles while another digit cannot make them inexact. */
const LARGEST_SMALL_COUNT = 1e14;

/** Whether a cell of this state is in a layer, as 1 or 0. Layer 0 is every cell, and layer i + 1 is plane i. */
const bitOf = (state: number, layer: number): number => ((state * 2 - 1) >> layer) & 1;

export function meaningsOf({ dead, alive, prefixes, states }: Dialect, layer: number): Uint8Array {
  const meanings = new Uint8Array(256).fill(OTHER);
  for (let state = 1; state <= LETTERS_PER_PREFIX; state++)
    meanings[CAPITAL_A + state - 1] = state < states ? bitOf(state, layer) : STATE;
  for (let digit = 0; digit < 10; digit++) meanings[ZERO + digit] = DIGIT + digit;
  for (const [symbols, meaning] of [
    [dead, 0],
    [alive, bitOf(1, layer)],
    [prefixes, PREFIX],
    ["$", ROW],
    ["\n\r \t", BREAK],
  ] as const) {
    for (const symbol of symbols) meanings[symbol.charCodeAt(0)] = meaning;
  }
  return meanings;
}

/** How many planes the states can need, given a 1 for each byte that a body uses. */
export function planeCountFor(isUsed: Uint8Array, { prefixes, states }: Dialect): number {
  const letter = isUsed.subarray(CAPITAL_A, CAPITAL_X + 1).lastIndexOf(1) + 1;
  const prefix = [...prefixes].findLastIndex((one) => isUsed[one.charCodeAt(0)]) + 1;
  const highest = Math.max(1, Math.min(prefix * LETTERS_PER_PREFIX + letter, states - 1));
  return 32 - Math.clz32(highest - 1);
}

export interface Body extends Planes {
  /** The offset of the first byte that is not part of it. */
  readonly stop: number;
  /** How many rows were begun. */
  readonly rows: bigint;
  /** Whether the last thing in it is a count, with no symbol after it. */
  readonly endsInCount: boolean;
}

/**
 * Reads a body in one or more pieces; a count may be split between them. Each further bit of the states is read
 * by going over the body again.
 */
export class RunReader {
  readonly #layer: number;
  /** The start and the end of each piece, if they will be read again. */
  readonly #pieces: number[] = [];
  readonly #bytes: Uint8Array;
  readonly #dialect: Dialect;
  readonly #meanings: Uint8Array;
  readonly #isUsed = new Uint8Array(256);
  readonly #cells = new RowScanner();
  /** The count so far, or -1 if there is none. Once it outgrows a double, `#longCount` holds its digits. */
  #count = -1;
  #longCount = "";
  #liveCells = 0;
  #stop = 0;

  constructor(bytes: Uint8Array, dialect: Dialect, layer = 0) {
    this.#layer = layer;
    this.#bytes = bytes;
    this.#dialect = dialect;
    this.#meanings = meaningsOf(dialect, layer);
  }

  /** Reads from `at`, and returns `end` or the offset of the first byte that is not part of a body. */
  read(start: number, end: number): number {
    let at = start;
    while (at < end) {
      const next = this.#readSymbol(at);
      if (next === at) break;
      at = next;
    }
    at = Math.min(at, end);
    this.#stop = at;
    if (this.#layer === 0 && this.#dialect.states > 2) this.#pieces.push(start, at);
    return at;
  }

  /** As a `$` at `at`, in a two-state body. */
  endRow(at: number): void {
    this.#cells.nextRow(this.#takeCount(at));
  }

  finish(): Body {
    const planes = Array.from({ length: planeCountFor(this.#isUsed, this.#dialect) }, (_, plane) => {
      const reader = new RunReader(this.#bytes, this.#dialect, plane + 1);
      for (let i = 0; i < this.#pieces.length; i += 2) reader.read(this.#pieces[i], this.#pieces[i + 1]);
      return reader.#cells.finish();
    });
    const rows = this.#cells.y + 1n;
    const endsInCount = this.#count >= 0;
    return { tree: this.#cells.finish(), planes, stop: this.#stop, rows, endsInCount };
  }

  /** Takes one symbol of any kind, and returns the offset after it. */
  #readSymbol(at: number): number {
    const byte = this.#bytes[at];
    const meaning = this.#meanings[byte];
    this.#isUsed[byte] = 1;
    if (meaning <= 1) this.#addRun(at, meaning);
    else if (meaning < BREAK) this.#addDigit(meaning - DIGIT);
    else if (meaning === ROW) this.endRow(at);
    else if (meaning === STATE) this.#addState(at, byte - CAPITAL_A + 1);
    else if (meaning === PREFIX) return this.#readPrefixed(at);
    else if (meaning === OTHER) return at + blankAt(this.#bytes, at);
    return at + 1;
  }

  #readPrefixed(at: number): number {
    const bytes = this.#bytes;
    const prefix = String.fromCharCode(bytes[at]);
    let next = at + 1;
    while (bytes[next] === LF || bytes[next] === CR) next++;
    if (bytes[next] >= CAPITAL_A && bytes[next] <= CAPITAL_X) {
      this.#isUsed[bytes[next]] = 1;
      this.#addState(
        at,
        (this.#dialect.prefixes.indexOf(prefix) + 1) * LETTERS_PER_PREFIX + bytes[next] - CAPITAL_A + 1,
      );
      return next + 1;
    }
    if (!this.#dialect.alive.includes(prefix)) return at;
    this.#addRun(at, bitOf(1, this.#layer));
    return at + 1;
  }

  #addDigit(digit: number): void {
    if (this.#count < LARGEST_SMALL_COUNT) this.#count = Math.max(this.#count, 0) * 10 + digit;
    else this.#longCount = (this.#longCount || String(this.#count)) + digit;
    if (this.#longCount.length > MAX_DIGITS) throw pastLimit("a run count");
  }

  #takeCount(at: number): Integer {
    const count = this.#longCount === "" ? Math.abs(this.#count) : BigInt(this.#longCount);
    if (count === 0) throw errorAt(this.#bytes, at, "a run count cannot be 0");
    this.#count = -1;
    this.#longCount = "";
    return count;
  }

  #addState(at: number, state: number): void {
    const { states, pastStates } = this.#dialect;
    if (state < states) return this.#addRun(at, bitOf(state, this.#layer));
    const symbol = state > LETTERS_PER_PREFIX ? "a cell has" : `${characterAt(this.#bytes, at)} is cell`;
    throw errorAt(this.#bytes, at, `${symbol} state ${state}, ${pastStates}`);
  }

  #addRun(at: number, alive: number): void {
    const count = this.#takeCount(at);
    if (alive === 0) return this.#cells.deadRun(count);
    if (count > MAX_LIVE_RUN)
      throw errorAt(
        this.#bytes,
        at,
        "the run count is too large: a live run is limited to 2^24 cells",
        "limit",
      );
    if ((this.#liveCells += Number(count)) > MAX_RUN_CELLS)
      throw new FarlifeError("limit", "the runs add up to more than the limit of 2^30 live cells");
    this.#cells.liveRun(Number(count));
  }
}
