import { describe, expect, test } from "vitest";
import { census, createUniverse, growBox, libraryScene, loadLibrary, nameKey } from "../src/index.ts";
import { liveCells } from "../src/scene/scene.ts";

const library = await loadLibrary();
const entries = library.flatMap((group) => group.patterns);

/** The period itself, and each largest divisor of it: a shorter period would divide one of those. */
function expectLeastPeriod(period, repeatsAfter) {
  const isPrime = (n) => Array.from({ length: n - 2 }, (_, i) => i + 2).every((d) => n % d !== 0);
  const primes = Array.from({ length: period - 1 }, (_, i) => i + 2).filter(
    (n) => period % n === 0 && isPrime(n),
  );
  const tried = [period, ...primes.map((prime) => period / prime)];
  return expect(Promise.all(tried.map(repeatsAfter))).resolves.toEqual(tried.map((n) => n === period));
}

async function after(scene, generations) {
  const universe = await createUniverse({ ...scene, history: false });
  await universe.advance(generations);
  const later = universe.scene;
  universe.dispose();
  return later;
}

const atOrigin = (pattern) => pattern.translate(-pattern.bounds.x, -pattern.bounds.y);

const CHECKS = {
  async "still life"(scene) {
    expect((await after(scene, 1)).pattern.equals(scene.pattern)).toBe(true);
  },

  async oscillator(scene, { period, from = 0 }) {
    const returns = async (start, n) => (await after(start, n)).pattern.equals(start.pattern);
    const start = await after(scene, from);
    await expectLeastPeriod(period, (n) => returns(start, n));
    if (from > 0) expect(await returns(await after(scene, from - 1), period)).toBe(false);
  },

  async spaceship(scene, { period, dx, dy }) {
    expect((await after(scene, period)).pattern.equals(scene.pattern.translate(dx, dy))).toBe(true);
    await expectLeastPeriod(period, async (n) =>
      atOrigin((await after(scene, n)).pattern).equals(atOrigin(scene.pattern)),
    );
  },

  async trail(scene, { period, dx, dy }) {
    const later = await after(scene, period * 10);
    expect(liveCells(later).equals(liveCells(scene).translate(dx * 10, dy * 10))).toBe(true);
    expect(later.pattern.population).toBeGreaterThan(scene.pattern.population * 2n);
  },

  gun: (scene, { period }) => CHECKS.puffer(scene, { period, dx: 0, dy: 0 }),

  /** Seen from the engine, all that is near repeats, while the population grows. */
  async puffer(scene, { period, dx, dy }) {
    const laps = Math.ceil(6000 / period);
    const start = await after(scene, laps * period);
    const near = growBox(scene.pattern.bounds, 400n);
    const seen = ({ pattern, generation }) => {
      const [x, y] = [dx, dy].map((move) => (BigInt(move) * generation) / BigInt(period));
      return pattern.translate(-x, -y).crop(near);
    };
    expect(seen(start).crop(growBox(scene.pattern.bounds, 20n)).population).toBeGreaterThan(10n);
    await expectLeastPeriod(period, async (n) => seen(await after(start, n)).equals(seen(start)));
    expect((await after(start, period)).pattern.population).toBeGreaterThan(start.pattern.population);
  },

  async replicator(scene, { period, copies }) {
    let rest = (await after(scene, period)).pattern;
    const [[firstX, firstY]] = scene.pattern.cells();
    expect(rest.population).toBe(scene.pattern.population * BigInt(copies));
    for (let copy = 0; copy < copies; copy++) {
      const [[x, y]] = rest.cells();
      rest = rest.subtract(scene.pattern.translate(x - firstX, y - firstY));
    }
    expect(rest.population).toBe(0n);
  },

  async settles(scene, { at, population }) {
    expect(await census(scene)).toMatchObject({ settledAt: BigInt(at), population: BigInt(population) });
  },

  async dies(scene, { at }) {
    expect((await after(scene, at - 1)).pattern.population).toBeGreaterThan(0n);
    expect((await after(scene, at)).pattern.population).toBe(0n);
  },

  /** Each doubling of the time adds twice as many cells as the last if growth is linear, or four times. */
  async grows(scene, { rate }) {
    const time = rate === "linear" ? 8192 : 1024;
    const first = await after(scene, time);
    const second = await after(first, time);
    const [a, b, c] = [first, second, await after(second, 2 * time)].map(({ pattern }) =>
      Number(pattern.population),
    );
    expect(Math.log2((c - b) / (b - a))).toBeCloseTo(rate === "linear" ? 1 : 2, 0);
  },
};

describe("each pattern does what it claims", () => {
  // library-parts.test.ts checks the other kinds.
  test.each(entries.filter(({ claim }) => claim.kind in CHECKS))("$id", async ({ id, claim }) =>
    CHECKS[claim.kind](await libraryScene(id), claim),
  );
});

describe("names", () => {
  test("no two patterns answer to one name", () => {
    const keys = entries.flatMap(({ id, name, aliases = [] }) => [
      ...new Set([id, name, ...aliases].map(nameKey)),
    ]);
    expect(new Set(["empty", "random", ...keys]).size).toBe(keys.length + 2);
  });

  test.each([
    ["R_Pentomino", "R-pentomino"],
    ["LWSS", "Lightweight spaceship"],
    ["glider gun", "Gosper glider gun"],
    ["Achim’s P144", "Achim's p144"],
    ["10 cell row", "Ten-cell row"],
  ])("%s is found", async (typed, name) => {
    expect((await libraryScene(typed)).info.name).toBe(name);
  });

  test("an unknown name is refused with near ones", async () => {
    await expect(libraryScene("pulser")).rejects.toThrow(/"pulser".*pulsar/);
  });
});

describe("boards", () => {
  test("a pattern is centred on a bounded board", async () => {
    const { pattern } = await libraryScene("pulsar", { rule: "B3/S23:P13,13" });
    expect(pattern.bounds).toEqual({ x: -6n, y: -6n, width: 13n, height: 13n });
  });

  test("random fills a bounded board, half alive, and repeats by seed", async () => {
    const soup = async (seed) => (await libraryScene("random", { rule: "B3/S23:T101,40", seed })).pattern;
    expect((await soup(1)).bounds).toEqual({ x: -50n, y: -20n, width: 101n, height: 40n });
    expect(Number((await soup(1)).population) / 4040).toBeCloseTo(0.5, 1);
    expect((await soup(1)).equals(await soup(1))).toBe(true);
    expect((await soup(1)).equals(await soup(2))).toBe(false);
  });
});
