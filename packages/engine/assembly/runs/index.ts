/**
 * Reads one layer of an ordinary RLE body into a quadtree. JavaScript spends longer warming up than this takes.
 * It traps on anything wrong, rare or vast, which pattern/runs/reader.ts then reads or refuses.
 */
import { closeBand, finishTree, MOST_COLUMNS, squareAt } from "./squares";

/** What a byte means, as in pattern/runs/reader.ts. 0 and 1 are a dead and a live cell. */
const DIGIT: u32 = 2;
const BREAK: u32 = 12;
const ROW: u32 = 13;
const PREFIX: u32 = 15;
const LETTERS: u32 = 24;
const BEFORE_A: u32 = 64;
const BEFORE_P: u32 = 111;
const MOST_COUNT: u32 = MOST_COLUMNS * 16;
/** Here a live run costs by its length, and in the plain reader it does not. */
const LONGEST_LIVE_RUN: u32 = 1 << 13;

export const PIECE_BYTES: u32 = 1 << 14;
/** The host fills these in. The piece has one byte more, for the letter after a prefix. */
export const PIECE = memory.data(PIECE_BYTES + 1);
export const MEANINGS = memory.data(256);
/** 1 for each byte that has been read. */
export const USED = memory.data(256);

/** The pen, the cells of its leaf's row so far, and the count so far. */
let x: u32 = 0;
export let y: u32 = 0;
let pending: u32 = 0;
let pendingCount: u32 = 0;

function emit(column: u32, bits: u32): void {
  if (column >= MOST_COLUMNS) unreachable();
  if (bits !== 0) store<u16>(squareAt(column) + (y & 15) * 2, bits);
}

function addRun(length: u32, isAlive: u32): void {
  if (length * isAlive > LONGEST_LIVE_RUN) unreachable();
  const end = x + length;
  while (end >> 4 > x >> 4) {
    emit(x >> 4, pending | (((0xffff * isAlive) << (x & 15)) & 0xffff));
    pending = 0;
    x = isAlive ? (x | 15) + 1 : end & ~15;
  }
  pending |= (((1 << (end - x)) - 1) * isAlive) << (x & 15);
  x = end;
}

function endRows(count: u32): void {
  emit(x >> 4, pending);
  x = pending = 0;
  if ((y + count) >> 4 !== y >> 4) closeBand(y >> 4);
  y += count;
  if (y >= 1 << 30) unreachable();
}

/**
 * Takes cells and digits for as long as the runs are short. A soup defeats branch prediction, so both go through the
 * same arithmetic.
 */
function readShortRuns(at: u32, end: u32): u32 {
  let offset = x & 15;
  let column = x >> 4;
  let bits = pending;
  let count = pendingCount;
  for (; at < end; at++) {
    const byte = <u32>load<u8>(PIECE + at);
    const meaning = <u32>load<u8>(MEANINGS + byte);
    if (<u32>(meaning >= BREAK) | <u32>(count > 16) | <u32>(((meaning - DIGIT) | count) === 0)) break;
    store<u8>(USED + byte, 1);
    const isDigit = -(<u32>(meaning >= DIGIT));
    const length = (count | <u32>(count === 0)) & ~isDigit;
    count = (count * 10 + meaning - DIGIT) & isDigit;
    bits |= (((1 << length) - 1) & -meaning) << offset;
    offset += length;
    if (offset < 16) continue;
    emit(column++, bits & 0xffff);
    bits >>= 16;
    offset -= 16;
  }
  x = column * 16 + offset;
  pending = bits;
  pendingCount = count;
  return at;
}

/** Reads `length` bytes of the piece, or one more, and returns how many: fewer where the body ends. */
export function read(length: u32, layer: u32, states: u32): u32 {
  let at: u32 = 0;
  for (; (at = readShortRuns(at, length)) < length; at++) {
    const byte = <u32>load<u8>(PIECE + at);
    let meaning = <u32>load<u8>(MEANINGS + byte);
    store<u8>(USED + byte, 1);
    if (meaning === PREFIX) {
      const letter = <u32>load<u8>(PIECE + ++at) - BEFORE_A;
      const state = (byte - BEFORE_P) * LETTERS + letter;
      if (letter - 1 >= LETTERS || state >= states) unreachable();
      store<u8>(USED + BEFORE_A + letter, 1);
      meaning = ((state * 2 - 1) >> layer) & 1;
    }
    if (meaning > ROW) break;
    if (meaning === BREAK) continue;
    if (meaning >= DIGIT && meaning < BREAK) {
      pendingCount = pendingCount * 10 + meaning - DIGIT;
      if (pendingCount - 1 >= MOST_COUNT) unreachable();
      continue;
    }
    if (meaning === ROW) endRows(max(pendingCount, 1));
    else addRun(max(pendingCount, 1), meaning);
    pendingCount = 0;
  }
  return at;
}

/** As `finishTree`. */
export function finish(): usize {
  emit(x >> 4, pending);
  closeBand(y >> 4);
  return finishTree();
}
