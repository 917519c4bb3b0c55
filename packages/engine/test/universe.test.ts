import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  createUniverse,
  drawPattern,
  LIFE,
  parseRule,
  Pattern,
  randomPattern,
  seededRandom,
} from "../src/index.ts";
import { ACORN, BLINKER, cellList, GLIDER, GOSPER_GUN, naiveRun, naiveStep, picture } from "./naive.ts";

const state = ({ pattern, rule, generation }) => `${generation} ${rule.text} ${cellList(pattern)}`;
const soup = (side, seed = 1) => randomPattern({ width: side, height: side, seed });
const BLOCK = picture("OO/OO");

describe("advancing", () => {
  test("refuses counts that make no sense, and leaves the board alone", async () => {
    const universe = await createUniverse({ pattern: GLIDER, generation: 5 });
    await expect(universe.advance(-1)).rejects.toThrow(/negative/);
    await expect(universe.advance(1.5)).rejects.toThrow(/safe integer/);
    await expect(universe.advance(2n ** 4096n)).rejects.toThrow(/2\^4096/);
    await expect(universe.goTo(4)).rejects.toThrow(/before the history/);
    expect(state(universe)).toBe(state({ pattern: GLIDER, rule: LIFE, generation: 5n }));
    await expect(createUniverse({ algorithm: "quick" })).rejects.toThrow(/one of auto/);
    await expect(createUniverse({ maxMemoryMiB: NaN })).rejects.toThrow(/ceiling/);
  });

  test.each(["cells", "tiles", "hashlife"])("%s stops before a cell passes the limit", async (algorithm) => {
    const edge = GLIDER.translate(2n ** 4096n - 20n, 0);
    const universe = await createUniverse({ pattern: edge, algorithm });
    await universe.advance(40);
    await expect(universe.advance(400)).rejects.toThrow(/generation \d+.*beyond the limit/);
    expect(state(universe)).toBe(
      state(naiveRun({ pattern: edge, rule: LIFE, generation: 0n }, universe.generation)),
    );
  });

  test.each(["tiles", "hashlife", "auto"])("cancelling %s leaves a whole generation", async (algorithm) => {
    const [pattern, rule] = [soup(150), parseRule("B34/S34")];
    const universe = await createUniverse({ pattern, rule, algorithm });
    const controller = new AbortController();
    const onProgress = (generation) => generation > 0n && controller.abort();
    await expect(
      universe.advance(2n ** 40n, { signal: controller.signal, onProgress }),
    ).rejects.toMatchObject({
      name: "AbortError",
    });
    await universe.advance(3);
    const other = await createUniverse({ pattern, rule, algorithm: "tiles" });
    await other.advance(universe.generation);
    expect(universe.pattern.equals(other.pattern)).toBe(true);
  });

  test("a load takes over from an advance, and an edit joins it", async () => {
    const universe = await createUniverse({ pattern: GLIDER, algorithm: "tiles" });
    const endless = universe.advance(2n ** 60n);
    universe.setCells(BLOCK.translate(-50, 50).cells(), true);
    const editedAt = universe.generation;
    while (universe.generation === editedAt) await new Promise((resolve) => setTimeout(resolve));
    expect(universe.population).toBe(9n);
    universe.clear();
    await expect(endless).rejects.toMatchObject({ name: "AbortError" });
    expect([universe.generation, universe.population]).toEqual([0n, 0n]);
  });

  test("the memory ceiling names the generation, and a higher one goes on from there", async () => {
    const universe = await createUniverse({
      pattern: soup(8),
      rule: "B2/S",
      maxMemoryMiB: 0.5,
      algorithm: "tiles",
    });
    const error = await universe.advance(1e6).catch((caught) => caught);
    expect(error).toMatchObject({
      code: "memory",
      message: expect.stringContaining(`${universe.generation}`),
    });
    universe.maxMemoryMiB = 64;
    await universe.advance(10);
    const other = await createUniverse({ pattern: soup(8), rule: "B2/S" });
    await other.advance(universe.generation);
    expect(universe.pattern.equals(other.pattern)).toBe(true);
  });

  test("changing the algorithm loses nothing", async () => {
    const universe = await createUniverse({ pattern: ACORN });
    for (const [algorithm, generations] of Object.entries({
      cells: 205,
      hashlife: 3000,
      tiles: 1001,
      auto: 1000,
    })) {
      universe.algorithm = algorithm;
      await universe.advance(generations);
    }
    expect([universe.generation, universe.population]).toEqual([5206n, 633n]);
  });

  test("tiles draw the same picture as their snapshot, at any scale and offset", async () => {
    const pattern = soup(300)
      .union(GLIDER.translate(5000, 70))
      .translate(-1234, 2n ** 70n);
    const universe = await createUniverse({ pattern, algorithm: "tiles" });
    const random = seededRandom(1);
    const upTo = (most) => Math.floor(random() * most);
    for (let round = 0; round < 120; round++) {
      await universe.advance(1 + upTo(3));
      const scale = round % 12;
      const near = () => BigInt(upTo(500) - (upTo(60) << scale));
      const window = {
        x: near() - 1334n,
        y: near() + 2n ** 70n - 100n,
        scale,
        width: 1 + upTo(150),
        height: 1 + upTo(150),
      };
      expect(universe.draw(window).join()).toBe(drawPattern(universe.pattern, window).join());
    }
    for (const x of [-(2n ** 40n), 2n ** 2000n])
      expect(universe.draw({ x, y: 2n ** 70n, scale: 3, width: 9, height: 9 })).toEqual(new Uint8Array(81));
  });

  test("a snapshot of an area holds exactly its cells", async () => {
    const universe = await createUniverse({ pattern: soup(200).translate(-77, -13), algorithm: "tiles" });
    const area = { x: -30, y: 5, width: 71, height: 40 };
    for (const generations of [1, 2, 30]) {
      await universe.advance(generations);
      expect(cellList(universe.snapshot(area))).toBe(cellList(universe.pattern.crop(area)));
    }
  });
});

describe("history", () => {
  test("undo restores the board and generation from before an edit; a stroke is one edit", async () => {
    const universe = await createUniverse({ pattern: GLIDER });
    await universe.advance(8);
    const before = state(universe);
    universe.setCells([[20, 0]], true);
    universe.setCells([[21, 0]], true, { merge: true });
    await universe.advance(1);
    universe.setCells([[22, 0]], true, { merge: true });
    const after = state(universe);
    await universe.advance(5);
    universe.undo();
    expect([state(universe), universe.canUndo]).toEqual([before, false]);
    universe.redo();
    expect([state(universe), universe.canRedo]).toEqual([after, false]);
  });

  test("an edit that changes nothing leaves nothing to undo", async () => {
    const universe = await createUniverse({ pattern: GLIDER });
    universe.setCells([[1, 0]], true);
    universe.setCells([[50, 50]], false);
    expect(universe.canUndo).toBe(false);
  });

  test("a stroke that begins by changing nothing is still an undo step of its own", async () => {
    const universe = await createUniverse();
    universe.setCells([[0, 0]], true);
    universe.setCells([[0, 0]], true);
    universe.setCells([[1, 0]], true, { merge: true });
    universe.undo();
    expect(cellList(universe.pattern)).toBe("0,0");
  });

  test("reset returns to what was drawn before the first run, and can be undone", async () => {
    const universe = await createUniverse({ pattern: GLIDER });
    universe.edit((pattern) => pattern.union(BLINKER.translate(-20, 0)));
    const start = state(universe);
    await universe.advance(7);
    universe.edit((pattern) => pattern.union(BLOCK.translate(40, 0)));
    await universe.advance(2);
    const later = state(universe);
    universe.reset();
    expect(state(universe)).toBe(start);
    universe.undo();
    expect(state(universe)).toBe(later);
  });

  test("clear, load and a change of rule can be undone", async () => {
    const universe = await createUniverse({ pattern: soup(30) });
    const states = [state(universe)];
    expect(universe.setRule("B36/S23:P20,20")).toBe(
      soup(30).erase({ x: 0, y: 0, width: 10, height: 10 }).population,
    );
    states.push(state(universe));
    universe.clear();
    states.push(state(universe));
    universe.load({ pattern: GLIDER, rule: LIFE, generation: 99n });
    for (const expected of states.reverse()) {
      universe.undo();
      expect(state(universe)).toBe(expected);
    }
  });

  test("rewinding equals never having gone on, and the past before an edit stays true", async () => {
    const move = fc.record({ kind: fc.constantFrom("advance", "advance", "edit", "goTo"), size: fc.nat(40) });
    await fc.assert(
      fc.asyncProperty(fc.nat(), fc.array(move, { minLength: 8, maxLength: 16 }), async (seed, moves) => {
        const universe = await createUniverse({ pattern: soup(14, seed) });
        // The model: every board of the timeline, by generation.
        let line = [universe.scene];
        const extendTo = (generation) => {
          while (line.length <= generation) line.push(naiveStep(line.at(-1)));
        };
        for (const { kind, size } of moves) {
          const now = Number(universe.generation);
          if (kind === "edit") {
            const change = (pattern) => pattern.union(soup(5, size).translate(size, 300 + now));
            line = [...line.slice(0, now), { ...line[now], pattern: change(line[now].pattern) }];
            universe.edit(change);
          } else if (kind === "goTo") await universe.goTo(size % line.length);
          else {
            await universe.goTo(line.length - 1);
            extendTo(line.length - 1 + size);
            await universe.advance(size);
          }
          expect(state(universe)).toBe(state(line[Number(universe.generation)]));
          expect(universe.timeline.end).toBe(BigInt(line.length - 1));
        }
      }),
      { numRuns: 12, seed: 3 },
    );
  });

  test("running on from before an edit leaves the edit behind", async () => {
    const universe = await createUniverse({ pattern: GLIDER });
    await universe.advance(8);
    universe.edit(() => BLOCK);
    await universe.advance(8);
    await universe.goTo(4);
    await universe.advance(8);
    expect(cellList(universe.pattern)).toBe(cellList(GLIDER.translate(3, 3)));
    expect(universe.timeline).toMatchObject({ end: 12n, edits: [] });
  });

  test("heat on a saved board does not go all the way back to its start", async () => {
    const window = { x: -2n, y: -2n, scale: 0, width: 7, height: 5 };
    const warmCells = async (generation) => {
      const [first, second] = [await createUniverse({ pattern: BLINKER }), await createUniverse()];
      await first.advance(generation);
      const { scene, ...past } = first.saved;
      second.restore(scene, past);
      second.heatDecay = 0.9;
      return (await second.drawHeat(window)).filter(Boolean).length;
    };
    expect([await warmCells(100), await warmCells(10_000)]).toEqual([5, 3]);
  });

  test("it steps back from a huge jump", async () => {
    const universe = await createUniverse({ pattern: GOSPER_GUN });
    await universe.goTo(30n * 10n ** 30n + 1n);
    await universe.goTo(universe.generation - 1n);
    expect(universe.population).toBe(36n + 5n * 10n ** 30n);
    await universe.goTo(30);
    expect(universe.population).toBe(41n);
  });

  test("when the budget is full the oldest history goes, and the timeline says where it starts", async () => {
    const universe = await createUniverse({ pattern: soup(300), maxMemoryMiB: 2 });
    const boards = [];
    for (let round = 0; round < 40; round++) {
      await universe.advance(2);
      universe.setCells([[-1000, round * 3]], true);
      boards[Number(universe.generation)] = universe.pattern;
    }
    const { start } = universe.timeline;
    expect(start).toBeGreaterThan(0n);
    expect(start).toBeLessThan(76n);
    await universe.goTo(start);
    expect(universe.pattern.equals(boards[Number(start)])).toBe(true);
    universe.reset();
    expect(universe.pattern.equals(soup(300))).toBe(true);
  });

  test("a jump leaves points on the population graph along its way", async () => {
    const universe = await createUniverse({ pattern: picture(".OO/OO./.O.") });
    await universe.goTo(1103);
    const { samples } = universe.timeline;
    expect(samples.length).toBeGreaterThan(2);
    expect(samples[0]).toEqual({ generation: 0n, population: 5n });
    expect(samples.at(-1).generation).toBeGreaterThan(1100n);
  });

  test("the population graph is true, and stays small", async () => {
    const universe = await createUniverse({ pattern: GOSPER_GUN });
    universe.algorithm = "hashlife";
    for (let step = 0; step < 3000; step++) await universe.advance(30);
    const { samples } = universe.timeline;
    expect(samples.length).toBeGreaterThan(256);
    expect(samples.length).toBeLessThan(1100);
    for (const { generation, population } of samples.filter((sample) => sample.generation % 30n === 0n))
      expect(population).toBe(36n + generation / 6n);
  });
});

test("a bounded board drops what is drawn outside it", async () => {
  const universe = await createUniverse({ rule: "B3/S23:P4,4" });
  universe.edit(() => Pattern.fromCells([-3, -2, 1, 2].map((x) => [x, 0])));
  expect(cellList(universe.pattern)).toBe("-2,0 1,0");
});
