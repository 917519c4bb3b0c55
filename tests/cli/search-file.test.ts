import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { expectRefusal, farlife, GLIDER, scratchFolder, start } from "./harness.ts";

const { parseRule, search } = await import("../../dist/engine/index.js");
const withSignals = test.skipIf(process.platform === "win32");
const untimed = (result) => ({ ...result, searchMs: 0 });
const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));
const abc = async (from, soups) => JSON.stringify(await search({ seed: "abc", from, soups }));

withSignals("a killed search has saved, and goes on from its file under its random seed", async () => {
  const cwd = scratchFolder();
  const command = "search --rule B3/S012345678:T8,8 --threads 2 -o a.json --soups";
  const run = start(`${command} 1e9`, { cwd });
  await expect.poll(() => readJson(cwd, "a.json").soups, { timeout: 60_000 }).toBeGreaterThan(0);
  run.child.kill("SIGKILL");
  await run.finished;
  const { seed, soups, objects } = readJson(cwd, "a.json");
  expect((await farlife("merge a.json", { cwd })).stderr).toContain(`${seed}${soups} to ${seed}999999999`);

  const { status, stderr } = await farlife(`${command} ${soups + 5}`, { cwd });
  expect([status, stderr]).toEqual([0, expect.stringContaining("a.json already has")]);
  const whole = readJson(cwd, "a.json");
  expect(whole).toMatchObject({ seed, ranges: [{ from: 0, soups: soups + 5 }] });
  expect(whole.objects[0].count).toBeGreaterThanOrEqual(objects[0].count);
});

withSignals.each([
  ["SIGTERM", 143, 1],
  ["SIGUSR2", 140, 2],
])("a hail of %s leaves a whole file and a message", async (signal, status, threads) => {
  const cwd = scratchFolder();
  const run = start(`search --seed abc --threads ${threads} -o a.json`, { cwd });
  await expect.poll(() => existsSync(join(cwd, "a.json"))).toBe(true);
  const hail = setInterval(() => (run.output.stdout ? clearInterval(hail) : run.child.kill(signal)), 1);
  const finished = await run.finished.finally(() => clearInterval(hail));
  const saved = readJson(cwd, "a.json");
  expect(finished.stderr).toMatch(new RegExp(`interrupted after .* -o a.json.* --from ${saved.soups}\n$`));
  // The last signal may land while Node is shutting down.
  expect([status, null]).toContain(finished.status);
  expect(untimed(saved)).toEqual(untimed(await search({ seed: "abc", soups: saved.soups })));
  expect(readdirSync(cwd)).toEqual(["a.json"]);
});

withSignals("a search whose file is taken over keeps its result under another name", async () => {
  const cwd = scratchFolder();
  const run = start("search --seed abc --threads 1 -o a.json", { cwd });
  await expect.poll(() => existsSync(join(cwd, "a.json"))).toBe(true);
  writeFileSync(join(cwd, "a.json"), GLIDER);
  run.child.kill("SIGINT");
  const [, spare] = /this result goes to (\S+)/.exec((await run.finished).stderr);
  expect([readFileSync(join(cwd, "a.json"), "utf8"), readJson(cwd, spare).seed]).toEqual([GLIDER, "abc"]);
});

test("starting where the file ends keeps its soups, and an empty file is no obstacle", async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "a.json"), "");
  await farlife("search --seed abc --soups 6 --threads 1 -o a.json", { cwd });
  await farlife("search --seed abc --from 6 --soups 4 --threads 1 -o a.json", { cwd });
  expect(untimed(readJson(cwd, "a.json"))).toEqual(untimed(JSON.parse(await abc(0, 10))));
});

test.each([
  ["search --seed xyz --soups 9", await abc(0, 3), "different seeds"],
  ["search --soups 9", GLIDER, "not a saved search"],
  ["search --soups 9", '{"version":"1.0.0"}', "JSON of another kind"],
  ["search --soups 9", '{"version":99}', "newer Farlife"],
  ["merge other", await abc(0, 3), "would lose 3 soups: abc0 to abc2"],
])("%s leaves alone a file that is not its own (%#)", async (command, contents, cause) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "kept"), contents);
  writeFileSync(join(cwd, "other"), await abc(3, 1));
  expectRefusal(await farlife(`${command} -o kept`, { cwd }), cause);
  expect(readFileSync(join(cwd, "kept"), "utf8")).toBe(contents);
});

test("a search in gzip is merged, gone on from, and not replaced", async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "a.gz"), gzipSync(await abc(0, 3)));
  writeFileSync(join(cwd, "other"), await abc(5, 1));
  expectRefusal(await farlife("merge other -o a.gz", { cwd }), "would lose 3 soups");
  await farlife("search --soups 5 --threads 1 -o a.gz", { cwd });
  expect(JSON.parse(String(gunzipSync(readFileSync(join(cwd, "a.gz"))))).soups).toBe(5);
  expect(JSON.parse((await farlife("merge a.gz other --json", { cwd })).stdout).soups).toBe(6);
});

test("merge adds up the old codes of a hexagonal rule file that lies beside the search", async () => {
  const cwd = scratchFolder();
  const table = "0,1,1,0,0,0,0,1\n1,1,0,0,0,0,0,0\n1,0,0,0,0,0,0,0";
  const source = `@RULE Dominoes\n@TABLE\nn_states:2\nneighborhood:hexagonal\nsymmetries:permute\n${table}`;
  const empty = await search({ rule: parseRule("Dominoes", { source }), soups: 0 });
  const domino = { apgcode: "xp2_3", name: null, count: 2, samples: [] };
  const objects = [domino, { ...domino, apgcode: "xp2_12" }];
  const ranges = [{ seed: empty.seed, from: 0, soups: 1 }];
  writeFileSync(join(cwd, "old.json"), JSON.stringify({ ...empty, version: 1, soups: 1, ranges, objects }));
  writeFileSync(join(cwd, "Dominoes.rule"), source);
  const { stdout } = await farlife("merge old.json --json", { cwd });
  expect(JSON.parse(stdout).objects).toEqual([{ ...domino, count: 4 }]);
});
