/**
 * Uses the built page, and a page of embedded viewers, at random, and fails on any error or if
 * their memory keeps growing.
 *
 *     npm run soak -- [--minutes 20] [--seed 1] [--browser chromium|firefox|webkit]
 */
import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { seededRandom } from "../../packages/engine/src/index.ts";
import { ENGINES, type EngineName } from "../browser/engines/index.ts";
import type { Tab } from "../browser/engines/tab.ts";
import { Visitor } from "../browser/engines/visitor.ts";
import { serveBuiltApp, serveSite } from "../browser/static-server.ts";
import { actionsOf } from "./actions.ts";

const SAMPLES = 20;
/** A low ceiling, so that the history fills, and so levels off, early in the run. */
const CEILING_MIB = 128;
/** The last third's median may pass the middle third's by this much. */
const ALLOWED_GROWTH = { share: 0.2, mebibytes: 32 };
/** Notices that mean a bug, where others are refusals. */
const BUG_NOTICE = /Something went wrong|The engine stopped/;

/** The resident memory of all the browsers' processes. */
async function memoryMiB(tabs: readonly Tab[]): Promise<number> {
  for (const tab of tabs) await tab.evaluate(() => void globalThis.gc?.());
  const rows = execFileSync("ps", ["-A", "-o", "pid=,ppid=,rss="], { encoding: "utf8" }).trim().split("\n");
  const processes = rows.map((row) => row.trim().split(/\s+/).map(Number));
  const family = new Set(tabs.map(({ processId }) => processId));
  for (const member of family) for (const [id, parent] of processes) if (parent === member) family.add(id);
  return processes.reduce((sum, [id, , kibibytes]) => sum + (family.has(id) ? kibibytes : 0), 0) / 1024;
}

/** Runs in the page. The browser's own windows would wait for ever for a person. */
function keepWindowsShut(): void {
  addEventListener(
    "click",
    (event) => (event.target as Element).matches("[type=file]") && event.preventDefault(),
  );
  Object.assign(window, { open: () => null, showSaveFilePicker: undefined, showDirectoryPicker: undefined });
}

/** Closes what the last action opened, and now and then cancels what it started. */
async function tidy(visitor: Visitor, random: () => number): Promise<void> {
  if (random() < 0.5) await visitor.tab.press("Escape");
  if (await visitor.look("dialog[open], :popover-open.menu")) await visitor.tab.press("Escape");
  await visitor.tab.evaluate(() => document.querySelector<HTMLElement>(".stage > canvas")!.focus());
}

async function lowerCeiling(visitor: Visitor): Promise<void> {
  await visitor.command("settings");
  await visitor.click("dialog input[type=number]");
  await visitor.tab.press("Control+a");
  await visitor.type(String(CEILING_MIB));
  await visitor.click("dialog [aria-label=Close]");
}

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

const { values } = parseArgs({
  options: {
    minutes: { type: "string", default: "20" },
    seed: { type: "string", default: "1" },
    browser: { type: "string", default: "chromium" },
  },
});
const minutes = Number(values.minutes);
const seed = Number(values.seed);
if (!(minutes > 0) || !Number.isSafeInteger(seed)) throw new Error("--minutes and --seed take numbers.");
const engine = ENGINES[values.browser as EngineName];
if (!engine) throw new Error(`--browser takes one of ${Object.keys(ENGINES).join(", ")}.`);

const random = seededRandom(seed);
const problems: string[] = [];
const recent: string[] = [];
const samples: number[] = [];
const server = await serveBuiltApp();
const site = await serveSite();
const tab = await engine.open({ sharedMemory: true });
const lesson = await engine.open({});
try {
  const visitor = new Visitor(tab);
  const actions = Object.entries(actionsOf(random, visitor, lesson));
  await lesson.goTo(site.page(""));
  await visitor.visit(server.isolatedUrl);
  await tab.evaluate(keepWindowsShut);
  await lowerCeiling(visitor);

  // Each round has every action once, so that a short run leaves none out.
  const unused: typeof actions = [];
  const began = Date.now();
  while (samples.length < SAMPLES && problems.length === 0) {
    if (unused.length === 0) unused.push(...actions);
    const [[name, action]] = unused.splice(Math.floor(random() * unused.length), 1);
    recent.push(name);
    await action().catch((error: Error) => problems.push(`${name} got stuck: ${error.message}`));
    await sleep(random() * 200);
    problems.push(...(await visitor.texts(".notice")).filter((text) => BUG_NOTICE.test(text)));
    problems.push(...(await tab.takeProblems()), ...(await lesson.takeProblems()));
    await tidy(visitor, random);
    const elapsed = (Date.now() - began) / 60_000;
    if (elapsed < (minutes * (samples.length + 1)) / SAMPLES) continue;
    samples.push(await memoryMiB([tab, lesson]));
    console.log(`${elapsed.toFixed(1)} min, ${recent.length} actions, ${samples.at(-1)!.toFixed(0)} MiB`);
  }
} finally {
  await tab.close();
  await lesson.close();
  server.close();
  site.close();
}

if (problems.length === 0) {
  const third = Math.floor(SAMPLES / 3);
  const middle = median(samples.slice(third, -third));
  const last = median(samples.slice(-third));
  console.log(
    `Median memory: ${middle.toFixed(0)} MiB in the middle third, ${last.toFixed(0)} MiB in the last.`,
  );
  if (last > middle * (1 + ALLOWED_GROWTH.share) + ALLOWED_GROWTH.mebibytes)
    problems.push("Memory kept growing.");
}
if (problems.length > 0) {
  console.error(
    `${[...new Set(problems)].join("\n")}\nSeed ${seed}; the last actions were ${recent.slice(-12).join(", ")}.`,
  );
  process.exitCode = 1;
} else console.log(`No errors in ${recent.length} actions.`);
