/** Counts each cell's neighbours from the running sums, four vectors at a time, and applies the rule. */
import { other, parity, present } from "../grid/store";
import { bottom, left, right, takeBox, top, wakeAround } from "../grid/boxes";
import {
  BORN,
  CHANGED,
  evenTests,
  margin,
  oddTests,
  RAMP,
  range,
  rowBytes,
  side,
  states,
  SURVIVES,
  window,
} from "./layout";
import { makeSums } from "./sums";

// @inline
function orWithin<T>(found: v128, counts: v128, span: usize): v128 {
  return v128.or(found, v128.le<T>(v128.sub<T>(counts, v128.load(span, 0)), v128.load(span, 16)));
}

/** Stores a byte of ones for each count that passes a test, and returns where the next test is. */
// @inline
function judge<T>(to: usize, test: usize, a: v128, b: v128, c: v128, d: v128): usize {
  const end = test + 32 + load<u32>(test) * 32;
  let inA = i8x16.splat(0);
  let inB = inA;
  let inC = inA;
  let inD = inA;
  for (let span = test + 32; span < end; span += 32) {
    inA = orWithin<T>(inA, a, span);
    inB = orWithin<T>(inB, b, span);
    inC = orWithin<T>(inC, c, span);
    inD = orWithin<T>(inD, d, span);
  }
  const inversion = v128.load(test, 16);
  if (sizeof<T>() === 1) {
    v128.store(to, v128.xor(inA, inversion), 0);
    v128.store(to, v128.xor(inB, inversion), 16);
    v128.store(to, v128.xor(inC, inversion), 32);
    v128.store(to, v128.xor(inD, inversion), 48);
    return end;
  }
  const first = i8x16.narrow_i16x8_s(inA, inB);
  const second = i8x16.narrow_i16x8_s(inC, inD);
  if (sizeof<T>() === 4) v128.store(to, v128.xor(i8x16.narrow_i16x8_s(first, second), inversion));
  else {
    v128.store(to, v128.xor(first, inversion), 0);
    v128.store(to, v128.xor(second, inversion), 16);
  }
  return end;
}

/** Fills `BORN` and `SURVIVES` for the row whose first cell is at `origin` in the window. */
// @inline
function judgeRow<T>(origin: usize, width: i32, terms: usize, tests: usize): void {
  for (let column = 0; column < width; column += 64 / <i32>sizeof<T>()) {
    const cells = origin + column * sizeof<T>();
    let a = i8x16.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let rounds = load<u32>(terms), term = terms + 4; ;) {
      for (const end = term + load<u32>(term) * 4; (term += 4) <= end;) {
        const at = cells + load<u32>(term);
        a = v128.add<T>(a, v128.load(at, 0));
        b = v128.add<T>(b, v128.load(at, 16));
        c = v128.add<T>(c, v128.load(at, 32));
        d = v128.add<T>(d, v128.load(at, 48));
      }
      for (const end = term + load<u32>(term) * 4; (term += 4) <= end;) {
        const at = cells + load<u32>(term);
        a = v128.sub<T>(a, v128.load(at, 0));
        b = v128.sub<T>(b, v128.load(at, 16));
        c = v128.sub<T>(c, v128.load(at, 32));
        d = v128.sub<T>(d, v128.load(at, 48));
      }
      if (--rounds === 0) break;
      a = v128.add<T>(a, a);
      b = v128.add<T>(b, b);
      c = v128.add<T>(c, c);
      d = v128.add<T>(d, d);
    }
    judge<T>(SURVIVES + column, judge<T>(BORN + column, tests, a, b, c, d), a, b, c, d);
  }
}

/** Writes a row's next states, and says whether they differ from those of two generations ago. */
// @inline
function applyRow(from: usize, to: usize, width: i32, one: v128, gone: v128): bool {
  let changes = i8x16.splat(0);
  for (let column = 0; column < width; column += 16) {
    const cells = v128.load(from + column);
    const isEmpty = i8x16.eq(cells, i8x16.splat(0));
    const stays = v128.and(i8x16.eq(cells, one), v128.load(SURVIVES + column));
    // A verdict is -1, which undoes the step up that every other cell takes.
    const older = i8x16.add(
      i8x16.add(cells, one),
      v128.or(stays, v128.andnot(isEmpty, v128.load(BORN + column))),
    );
    let next = v128.andnot(older, i8x16.eq(older, gone));
    if (width - column < 16) next = v128.and(next, v128.load(RAMP + 16 - (width - column)));
    const differing = v128.xor(next, v128.load(to + column));
    v128.store(to + column, next);
    v128.store(CHANGED + column, v128.or(differing, v128.load(CHANGED + column)));
    changes = v128.or(changes, differing);
  }
  return v128.any_true(changes);
}

export function stepTile<T>(tile: usize): void {
  takeBox(tile, 16);
  const terms = makeSums<T>(tile);
  const width = right - left;
  const tests = parity === 0 ? evenTests : oddTests;
  const one = i8x16.splat(1);
  const gone = i8x16.splat(<i8>states);
  let firstRow = i32.MAX_VALUE;
  let lastRow = -1;
  for (let row = top; row < bottom; row++) {
    judgeRow<T>(window + (row - top + range) * rowBytes + margin * sizeof<T>(), width, terms, tests);
    const cells = tile + row * side + left;
    const hasChanged = applyRow(cells + present, cells + other, width, one, gone);
    firstRow = select(min(firstRow, row), firstRow, hasChanged);
    lastRow = select(row, lastRow, hasChanged);
  }
  if (lastRow < 0) return;
  let firstColumn = i32.MAX_VALUE;
  let lastColumn = 0;
  for (let column = 0; column < width; column += 16) {
    const changed = i8x16.bitmask(i8x16.eq(v128.load(CHANGED + column), i8x16.splat(0))) ^ 0xffff;
    v128.store(CHANGED + column, i8x16.splat(0));
    if (changed === 0) continue;
    firstColumn = min(firstColumn, column + ctz(changed));
    lastColumn = column + 31 - clz(changed);
  }
  wakeAround(tile, left + firstColumn, firstRow, left + lastColumn, lastRow);
}
