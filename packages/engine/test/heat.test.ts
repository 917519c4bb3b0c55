import { expect, test } from "vitest";
import {
  createUniverse,
  DEFAULT_HEAT_DECAY,
  drawPattern,
  LIFE,
  parseRule,
  randomPattern,
  trailLength,
} from "../src/index.ts";
import { GLIDER, GOSPER_GUN, naiveStep } from "./naive.ts";

const SOUP = randomPattern({ width: 24, height: 24, seed: 5 }).translate(-12, -12);
const WINDOW = { x: -21n, y: -9n, scale: 0, width: 37, height: 30 };

/** The formula itself, a generation at a time. */
function heatByFormula(boards, window, decay = DEFAULT_HEAT_DECAY) {
  let heat = new Uint8Array(window.width * window.height);
  for (const { pattern } of boards) {
    const live = new Set();
    for (const [x, y] of pattern.cells())
      live.add(`${(x - window.x) >> BigInt(window.scale)},${(y - window.y) >> BigInt(window.scale)}`);
    heat = heat.map((old, at) =>
      live.has(`${at % window.width},${Math.floor(at / window.width)}`) ? 255 : Math.floor(old * decay),
    );
  }
  return heat;
}

function boardsOf(pattern, generations, rule = LIFE) {
  const boards = [{ pattern, rule, generation: 0n }];
  while (boards.length <= generations) boards.push(naiveStep(boards.at(-1)));
  return boards;
}

async function heated(options, decay = DEFAULT_HEAT_DECAY) {
  const universe = await createUniverse(options);
  universe.heatDecay = decay;
  return universe;
}

test("the default decay goes cold in 37 generations", () => {
  expect(trailLength(DEFAULT_HEAT_DECAY)).toBe(37);
  expect(() => trailLength(1)).toThrow(/below 1/);
});

test.each(["B3/S23", "B3/S23:T30,26", "B3/S23:P26,26", "B013/S2:P26,26"])(
  "heat follows the formula after single steps, a jump, a rewind and a late start, under %s",
  async (text) => {
    const rule = parseRule(text);
    const boards = boardsOf(SOUP, 260, rule);
    const stepped = await heated({ pattern: SOUP, rule });
    for (const generation of [0, 1, 2, 3, 10, 46, 47, 260]) {
      await stepped.advance(generation - Number(stepped.generation));
      expect(await stepped.drawHeat(WINDOW)).toEqual(heatByFormula(boards.slice(0, generation + 1), WINDOW));
    }
    await stepped.goTo(131);
    expect(await stepped.drawHeat(WINDOW)).toEqual(heatByFormula(boards.slice(0, 132), WINDOW));

    const late = await createUniverse({ pattern: SOUP, rule, history: false });
    await late.advance(260);
    expect(await late.drawHeat(WINDOW)).toBeNull();
    late.heatDecay = 0.97;
    expect(await late.drawHeat(WINDOW)).toEqual(heatByFormula(boards, WINDOW, 0.97));
  },
);

test("zoomed out, a pixel has the heat of its hottest cell, and live pixels are the hottest", async () => {
  const pattern = SOUP.translate(12, 12);
  const universe = await heated({ pattern });
  await universe.advance(60);
  for (const scale of [1, 3, 5]) {
    const window = { x: -64n, y: -32n, scale, width: 60, height: 50 };
    const heat = await universe.drawHeat(window);
    expect(heat).toEqual(heatByFormula(boardsOf(pattern, 60), window));
    expect(heat.map((value) => value === 255)).toEqual(drawPattern(universe.pattern, window).map(Boolean));
  }
});

test("heat remembers the cells from before an edit", async () => {
  const boards = boardsOf(SOUP, 20);
  const universe = await heated({ pattern: SOUP });
  await universe.advance(20);
  universe.edit(() => GLIDER);
  await universe.advance(6);
  const expected = heatByFormula([...boards.slice(0, 20), ...boardsOf(GLIDER, 6)], WINDOW);
  expect(await universe.drawHeat(WINDOW)).toEqual(expected);
});

test.each([true, false])("heat is exact after a jump of 2^100, with heat on beforehand: %s", async (isOn) => {
  const universe = await heated({ pattern: GLIDER }, isOn ? DEFAULT_HEAT_DECAY : null);
  await universe.advance(2n ** 100n);
  universe.heatDecay = DEFAULT_HEAT_DECAY;
  const shift = 2n ** 98n - 16n;
  const heat = await universe.drawHeat({ ...WINDOW, x: WINDOW.x + shift + 16n, y: WINDOW.y + shift });
  expect(heat).toEqual(heatByFormula(boardsOf(GLIDER, 64), { ...WINDOW, x: WINDOW.x + 16n }));
});

test("a window with too many cells in it gets no heat, and a smaller one does", async () => {
  const universe = await heated({ pattern: GOSPER_GUN });
  await universe.advance(10n ** 12n);
  expect(await universe.drawHeat({ x: 0n, y: 0n, scale: 32, width: 100, height: 100 })).toBeNull();
  expect(await universe.drawHeat({ ...WINDOW, x: 0n })).toContain(229);
});
