import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { expect, test } from "vitest";
import { createUniverse, libraryScene } from "../../dist/engine/index.js";

const ENGINE = new URL("../../dist/engine/index.js", import.meta.url).href;
const HELPER = `
  const { parentPort, workerData } = require("node:worker_threads");
  import(${JSON.stringify(ENGINE)}).then(({ runThreadJob }) => {
    parentPort.postMessage("ready");
    runThreadJob(workerData);
  });`;

async function threaded(scene, count, options = { algorithm: "tiles" }) {
  const helpers = [];
  const start = (job) => {
    const worker = new Worker(HELPER, { eval: true, workerData: job });
    helpers.push({ ready: once(worker, "message"), ended: once(worker, "exit") });
  };
  return {
    helpers,
    universe: await createUniverse({ ...scene, ...options, threads: { count, start } }),
  };
}

// A soup alone goes to the dense board. With a few cells far off, it stays on tiles.
test.each([
  ["B3/S23", 2, "tiles"],
  ["B3/S23", 4, "tiles"],
  ["B36/S23", 3, "tiles"],
  ["B3/S23:T12000,1700", 2, "tiles"],
  ["B34/S34", 3, "dense"],
  ["345/2/4:K1700*,1700", 2, "dense"],
])(
  "%s gives the same board on %i threads of %s, which end when it is disposed",
  async (rule, count, layout) => {
    const { pattern } = await libraryScene("random", { rule: "B3/S23:P1700,1700", seed: 2 });
    const speck = pattern.crop({ x: 0, y: 0, width: 20, height: 20 }).translate(5900, 0);
    const scene = {
      pattern: layout === "tiles" ? pattern.union(speck).union(speck.translate(-11_000, 0)) : pattern,
      rule,
    };
    const runUp = layout === "tiles" ? 301 : 1001;
    const { universe, helpers } = await threaded(scene, count);
    await universe.advance(runUp);
    expect(helpers).toHaveLength(count - 1);
    await Promise.all(helpers.map((helper) => helper.ready));
    const alone = await createUniverse({ ...scene, algorithm: "tiles" });
    await alone.advance(runUp);
    for (const each of [universe, alone]) {
      await each.advance(100);
      each.edit((pattern) => pattern.union(scene.pattern.translate(900, 333)));
      await each.advance(101);
    }
    expect(universe.pattern.equals(alone.pattern)).toBe(true);
    universe.dispose();
    await Promise.all(helpers.map((helper) => helper.ended));
  },
);

test.each([
  ["B3/S23", 2, 256],
  ["B36/S23", 5, 256],
  ["B013/S2", 2, 256],
  ["B3/S23", 3, 4],
])(
  "hashlife gives tiles' board under %s on %i threads in %i MiB, also when cancelled",
  async (rule, count, maxMemoryMiB) => {
    const { pattern } = await libraryScene("random", { rule: "B3/S23:P500,500", seed: 3 });
    const { universe, helpers } = await threaded({ pattern, rule }, count, {
      algorithm: "hashlife",
      maxMemoryMiB,
    });
    while (helpers.length === 0) await universe.advance(100);
    await Promise.all(helpers.map((helper) => helper.ready));
    // The first soup may have settled by now, and then any jump is over at once.
    const first = await createUniverse({ pattern, rule, algorithm: "tiles" });
    await first.advance(universe.generation);
    expect(universe.pattern.equals(first.pattern)).toBe(true);
    universe.edit((cells) => cells.xor(pattern));
    const alone = await createUniverse({ ...universe.scene, algorithm: "tiles" });
    const stop = new AbortController();
    const endless = universe.advance(2 ** 30, { signal: stop.signal, onProgress: () => stop.abort() });
    await expect(endless).rejects.toThrow(/abort/i);
    await universe.advance(777);
    await alone.goTo(universe.generation);
    expect([helpers.length, universe.pattern.equals(alone.pattern)]).toEqual([count - 1, true]);
    universe.dispose();
    await Promise.all(helpers.map((helper) => helper.ended));
  },
);

test("a small pattern starts no thread", async () => {
  const { universe, helpers } = await threaded(await libraryScene("acorn"), 4);
  await universe.advance(5206);
  expect([universe.population, helpers]).toEqual([633n, []]);
});
