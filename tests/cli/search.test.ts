import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { expectRefusal, FARLIFE, farlife, json, launch, scratchFolder, start } from "./harness.ts";

const manual = readFileSync(new URL("../../docs/search.md", import.meta.url), "utf8").replaceAll("\r", "");
const [COMMANDS, PARALLEL, SLURM] = [...manual.matchAll(/```(?:ba)?sh\n(.*?)```/gs)].map(([, code]) => code);
const hasParallel = String(spawnSync("parallel", ["--version"]).stdout).startsWith("GNU parallel");
const isWindows = process.platform === "win32";

const totalsOf = (result) => ({ ...result, searchMs: undefined, gaps: undefined });
const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));
const { search } = await import("../../dist/engine/index.js");
const oneRun = async (soups, from = 0) => totalsOf(await search({ seed: "abc", from, soups }));

/** Runs a script of the manual's. `before` is shell code that each of its calls of `farlife` runs first. */
function runScript(script, cwd, { before = "", ...env } = {}) {
  mkdirSync(join(cwd, "bin"), { recursive: true });
  writeFileSync(
    join(cwd, "bin/farlife"),
    `#!/bin/sh\n${before}\nexec "${process.execPath}" "${FARLIFE}" "$@"\n`,
    { mode: 0o755 },
  );
  const PATH = join(cwd, "bin") + delimiter + process.env.PATH;
  return launch("bash", ["-ec", script], { cwd, env: { ...process.env, ...env, PATH, PARALLEL_HOME: cwd } })
    .finished;
}

test("threads give the totals of one, and -o writes what --json prints", async () => {
  const cwd = scratchFolder();
  const printed = await json("search --seed abc --from 7 --soups 90 --threads 2 -o out.json", { cwd });
  expect(printed).toMatchObject({ version: 2, rule: "B3/S23", symmetry: "C1", seed: "abc", soups: 90 });
  expect(totalsOf(printed)).toEqual(await oneRun(90, 7));
  expect(readJson(cwd, "out.json")).toEqual(printed);
});

test.skipIf(isWindows)("an explosion is reported at once, and Ctrl+C keeps what was counted", async () => {
  const cwd = scratchFolder();
  const { child, output, finished } = start("search --rule Seeds --seed abc --threads 1 -o out.json", {
    cwd,
  });
  await expect.poll(() => output.stderr).toContain("B2/S explodes");
  child.kill("SIGINT");
  const { status, stdout, stderr } = await finished;
  const { soups, unclassified } = readJson(cwd, "out.json");
  expect([status, unclassified]).toEqual([130, [{ seed: "abc", from: 0, soups, reason: "explodes" }]]);
  expect(stderr).toContain(`--seed "abc" --from ${soups}\n`);
  expect(stdout).toMatch(new RegExp(`^exploded +${soups} soups: abc0 to abc${soups - 1}$[^]+xq1_609`, "m"));
});

test("merge names gaps and repeats, and a refusal leaves the output alone", async () => {
  const cwd = scratchFolder();
  const parts = { a: {}, b: { from: 10 }, other: { from: 5, rule: "HighLife" } };
  for (const [name, options] of Object.entries(parts))
    writeFileSync(
      join(cwd, name),
      `\ufeff${JSON.stringify(await search({ seed: "abc", soups: 5, ...options }))}`,
      "utf16le",
    );
  writeFileSync(join(cwd, "cut"), '{"version":1,');
  const { status, stdout, stderr } = await farlife("merge b a a -o sum", { cwd });
  expect([status, stderr]).toEqual([
    0,
    expect.stringMatching(/left out 5 soups.*\n.*no file has 5 soups: abc5 to abc9\n$/),
  ]);
  expect(stdout).toMatch(/10 soups: abc0 to abc4, abc10 to abc14[^]+ a soup +abc0 +block +xs4_33/);
  expectRefusal(await farlife("merge a other -o sum", { cwd }), "different rules: B3/S23 and B36/S23");
  expectRefusal(await farlife("merge a cut -o sum", { cwd }), "cut: this is not a saved search");
  expectRefusal(await farlife("search -o nowhere/out.json", { cwd }), "cannot write");
  expect(readJson(cwd, "sum")).toMatchObject({ soups: 10, gaps: [{ seed: "abc", from: 5, soups: 5 }] });
});

test.skipIf(isWindows)("the manual's commands and its Slurm task run", async () => {
  const cwd = scratchFolder();
  expect((await runScript(COMMANDS, cwd)).stdout).toContain("80 soups: abc0 to abc79");
  await runScript(SLURM.replace("SIZE=1000000", "SIZE=20"), cwd, {
    SLURM_ARRAY_TASK_ID: "3",
    SLURM_CPUS_PER_TASK: "1",
  });
  const asked = [{ seed: "abc", from: 0, soups: 2000 }];
  expect(totalsOf(readJson(cwd, "shard-3.json"))).toEqual({ ...(await oneRun(20, 60)), asked });
  expect((await farlife("merge shard-3.json", { cwd })).stderr).toContain("abc0 to abc59, abc80 to abc1999");
});

test("under GNU Parallel, a killed shard is resumed, and the totals are those of one run", async ({
  skip,
}) => {
  skip(!hasParallel && !process.env.CI, "GNU Parallel is not installed");
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "hosts"), "2/:\n");
  const recipe = PARALLEL.replace(/^SIZE=.*/, "SIZE=30 SHARDS=3");
  // The second shard is made endless, so that it is still there to be killed.
  const before = `case "$*" in *"--from 30 "*) echo $$ >pid.part; mv pid.part pid; set -- "$@" --soups 1e12;; esac`;
  const firstTry = runScript(recipe, cwd, { before });
  await expect.poll(() => existsSync(join(cwd, "pid"))).toBe(true);
  process.kill(Number(readFileSync(join(cwd, "pid"), "utf8")), "SIGKILL");
  expect([(await firstTry).status, existsSync(join(cwd, "all.json"))]).toEqual([1, false]);

  expect(await runScript(recipe, cwd, { before: 'echo "$1 $5" >>calls' })).toMatchObject({ status: 0 });
  expect(readFileSync(join(cwd, "calls"), "utf8")).toMatch(/^search 30\nmerge .*\n$/);
  expect(totalsOf(readJson(cwd, "all.json"))).toEqual(await oneRun(90));
});
