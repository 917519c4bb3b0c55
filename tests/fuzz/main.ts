/**
 * Feeds mutated inputs to each parser, under a time and a memory cap. With `--growth` each input is tried at two
 * sizes, and the tenfold one may not cost much more than tenfold.
 *
 *     npm run fuzz -- [PARSER...] [--seconds N] [--from INDEX] [--growth]
 *     npm run -s fuzz -- PARSER --print INDEX [--growth] > input
 */
import { register } from "node:module";
import { parseArgs } from "node:util";
import { Worker } from "node:worker_threads";
import type { Target } from "./target.ts";
import { loadTargets } from "./targets.ts";
import { inputFor, stretchedInputFor, tryInput } from "./trial.ts";

register("./inline-font.js", import.meta.url);

const CAPS = { mostSeconds: 10, mostMiB: 1024 };

const LARGE_BYTES = 400_000;
/** A time below `noiseMs` proves nothing. */
const GROWTH = { mostRatio: 30, noiseMs: 300 };

const { values, positionals } = parseArgs({
  options: {
    seconds: { type: "string", default: "120" },
    from: { type: "string", default: "0" },
    growth: { type: "boolean" },
    print: { type: "string" },
  },
  allowPositionals: true,
});
const targets = await loadTargets();
const names = positionals.length > 0 ? positionals : Object.keys(targets);

const inputOf = (target: Target, index: number, bytes = LARGE_BYTES): Uint8Array =>
  values.growth ? stretchedInputFor(target, index, bytes) : inputFor(target, index);

async function timed(
  target: Target,
  input: Uint8Array,
): Promise<{ outcome: "read" | "refused"; ms: number }> {
  const start = process.cpuUsage();
  return { outcome: await tryInput(target, input), ms: process.cpuUsage(start).user / 1000 };
}

async function trial(target: Target, index: number): ReturnType<typeof timed> {
  const large = await timed(target, inputOf(target, index));
  if (!values.growth || large.ms < GROWTH.noiseMs) return large;
  const small = await timed(target, inputOf(target, index, LARGE_BYTES / 10));
  // Once more, in case the first paid for compiling.
  const { ms } = await timed(target, inputOf(target, index));
  if (small.outcome === large.outcome && ms > Math.max(GROWTH.noiseMs, small.ms * GROWTH.mostRatio))
    throw new Error(`ten times the input took ${Math.round(ms)} ms against ${Math.round(small.ms)}`);
  return large;
}

async function fuzzAll(): Promise<void> {
  const progress = new Int32Array(new SharedArrayBuffer(8));
  new Worker(new URL("watchdog.js", import.meta.url), {
    workerData: { progress, names, ...CAPS },
    execArgv: [],
  }).unref();
  for (const name of names) {
    const counts = { read: 0, refused: 0, findings: 0 };
    const seen = new Set<string>();
    const end = performance.now() + Number(values.seconds) * 1000;
    let slowest = { index: 0, ms: 0 };
    for (let index = Number(values.from); performance.now() < end; index++) {
      progress.set([names.indexOf(name), index]);
      try {
        const { outcome, ms } = await trial(targets[name], index);
        counts[outcome]++;
        if (ms > slowest.ms) slowest = { index, ms: Math.round(ms) };
      } catch (error) {
        const place = (error as Error).stack?.match(/^ +at .*/m)?.[0] ?? "";
        if (values.growth || !seen.has(place))
          console.log(`FINDING ${name} input ${index}: ${String(error).slice(0, 300)}\n${place}`);
        seen.add(place);
        counts.findings++;
        process.exitCode = 1;
      }
    }
    const { read, refused, findings } = counts;
    console.log(
      `${name}: ${read + refused + findings} inputs, ${read} read, ${refused} refused, ${findings} findings; slowest was input ${slowest.index}, ${slowest.ms} ms`,
    );
  }
}

if (names.some((name) => !Object.hasOwn(targets, name)) || !(Number(values.seconds) > 0)) {
  console.error(
    `usage: npm run fuzz -- [PARSER...] [--seconds N] [--growth], with parsers from: ${Object.keys(targets).join(" ")}`,
  );
  process.exitCode = 2;
} else if (values.print === undefined) await fuzzAll();
else process.stdout.write(inputOf(targets[names[0]], Number(values.print)));
