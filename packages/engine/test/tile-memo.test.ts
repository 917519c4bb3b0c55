// Tiles are stepped by name only after hundreds of plain passes, and only while windows repeat. So these boards are
// many copies of one pattern, a whole number of tiles apart, and they run for long.
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { drawPattern } from "../src/raster/draw.ts";
import { randomPattern } from "../src/pattern/random.ts";
import { parseRule } from "../src/rule/parse.ts";
import { MIB } from "../src/steppers/stepper.ts";
import { TileKernel } from "../src/steppers/tiles/tile-kernel.ts";
import { GOSPER_GUN } from "./naive.ts";
import { advance, started, startedOnTiles } from "./stepping.ts";

// Every test must really have stepped by name: the kernel is asked after each of its runs.
let wasByName;
beforeEach(() => {
  wasByName = false;
  const { load } = TileKernel.prototype;
  vi.spyOn(TileKernel.prototype, "load").mockImplementation(function (...board) {
    const { run, isByName } = this.exports;
    const watched = (...asked) => {
      const done = run(...asked);
      wasByName ||= !!isByName.value;
      return done;
    };
    this.exports = { ...this.exports, run: watched };
    load.apply(this, board);
  });
});
afterEach(() => {
  vi.restoreAllMocks();
  expect(wasByName).toBe(true);
});

function copies(pattern, perSide, tilesApart) {
  for (let count = 1; count < perSide; count *= 2) {
    pattern = pattern.union(pattern.translate(count * tilesApart * 28, 0));
    pattern = pattern.union(pattern.translate(0, count * tilesApart * 28));
  }
  return pattern;
}

const soups = (side, seed) => copies(randomPattern({ width: side, height: side, seed }), 8, 10);

function expectSameBoards(stepper, reference, steps) {
  for (const step of steps) {
    expect(advance(stepper, step).population()).toBe(advance(reference, step).population());
    expect(stepper.snapshot().equals(reference.snapshot())).toBe(true);
  }
}

test.each(["B3/S23", "B3/S2-i34q", "B01346/S023", "B0123478/S01234678"])(
  "what the memo learnt holds for passes of each length and parity, and after a new load, under %s",
  (text) => {
    const [pattern, rule] = [soups(140, 5), parseRule(text)];
    const stepper = startedOnTiles(pattern, { rule });
    for (const generation of [0n, 1n]) {
      stepper.load({ pattern, rule, generation });
      const reference = started("hashlife", pattern, { rule, generation });
      expectSameBoards(stepper, reference, [800, 1, 1, 1, 40, 1, 3, 61, 1, 1]);
    }
  },
);

test("a memo that fills up and is emptied changes no result", () => {
  const pattern = soups(200, 6);
  const stepper = startedOnTiles(pattern, { maxBytes: 5 * MIB });
  expectSameBoards(stepper, started("hashlife", pattern), [701, 500]);
});

test("named tiles are trimmed and joined at the edges of a torus", () => {
  const rule = parseRule("B3/S23:T896,896");
  const unit = randomPattern({ width: 112, height: 112, seed: 7 }).translate(-56, -56);
  const small = advance(started("cells", unit, { rule: parseRule("B3/S23:T112,112") }), 500).snapshot();
  const tiled = (pattern) => copies(pattern, 8, 4).translate(-392, -392);
  const large = advance(startedOnTiles(tiled(unit), { rule }), 500).snapshot();
  expect(large.equals(tiled(small))).toBe(true);
});

test("named tiles are drawn as their cells", () => {
  const stepper = advance(startedOnTiles(copies(GOSPER_GUN, 8, 10)), 1500);
  const expected = advance(started("hashlife", copies(GOSPER_GUN, 8, 10)), 1500).snapshot();
  for (const scale of [0, 1, 3]) {
    const window = { x: 0n, y: 0n, scale, width: 256, height: 256 };
    expect(stepper.draw(window)).toEqual(drawPattern(expected, window));
  }
});
