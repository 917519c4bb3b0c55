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

async function threaded(scene, count) {
  const helpers = [];
  const start = (job) => {
    const worker = new Worker(HELPER, { eval: true, workerData: job });
    helpers.push({ ready: once(worker, "message"), ended: once(worker, "exit") });
  };
  return {
    helpers,
    universe: await createUniverse({ ...scene, algorithm: "tiles", threads: { count, start } }),
  };
}

test.each([
  ["B3/S23", 2],
  ["B3/S23", 4],
  ["B36/S23", 3],
  ["B3/S23:T1700,1700", 2],
])("%s gives the same board on %i threads, which end when it is disposed", async (rule, count) => {
  const scene = { ...(await libraryScene("random", { rule: "B3/S23:P1700,1700", seed: 2 })), rule };
  const { universe, helpers } = await threaded(scene, count);
  await universe.advance(301);
  expect(helpers).toHaveLength(count - 1);
  await Promise.all(helpers.map((helper) => helper.ready));
  const alone = await createUniverse({ ...scene, algorithm: "tiles" });
  await alone.advance(301);
  for (const each of [universe, alone]) {
    await each.advance(100);
    each.edit((pattern) => pattern.union(scene.pattern.translate(900, 333)));
    await each.advance(101);
  }
  expect(universe.pattern.equals(alone.pattern)).toBe(true);
  universe.dispose();
  await Promise.all(helpers.map((helper) => helper.ended));
});

test("a small pattern starts no thread", async () => {
  const { universe, helpers } = await threaded(await libraryScene("acorn"), 4);
  await universe.advance(5206);
  expect([universe.population, helpers]).toEqual([633n, []]);
});
