/**
 * Feeds mutated inputs to each parser, under a time and a memory cap.
 *
 *     npm run fuzz -- [PARSER...] [--seconds N] [--from INDEX]
 *     npm run -s fuzz -- PARSER --print INDEX > input
 */
import { parseArgs } from "node:util";
import { Worker } from "node:worker_threads";
import { loadTargets } from "./targets.ts";
import { inputFor, tryInput } from "./trial.ts";

const CAPS = { mostSeconds: 10, mostMiB: 1024 };

const { values, positionals } = parseArgs({
  options: {
    seconds: { type: "string", default: "120" },
    from: { type: "string", default: "0" },
    print: { type: "string" },
  },
  allowPositionals: true,
});
const targets = await loadTargets();
const names = positionals.length > 0 ? positionals : Object.keys(targets);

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
      const start = performance.now();
      try {
        counts[await tryInput(targets[name], inputFor(targets[name], index))]++;
      } catch (error) {
        const place = (error as Error).stack?.match(/^ +at .*/m)?.[0] ?? "";
        if (!seen.has(place))
          console.log(`FINDING ${name} input ${index}: ${String(error).slice(0, 300)}\n${place}`);
        seen.add(place);
        counts.findings++;
        process.exitCode = 1;
      }
      const ms = Math.round(performance.now() - start);
      if (ms > slowest.ms) slowest = { index, ms };
    }
    const { read, refused, findings } = counts;
    console.log(
      `${name}: ${read + refused + findings} inputs, ${read} read, ${refused} refused, ${findings} findings; slowest was input ${slowest.index}, ${slowest.ms} ms`,
    );
  }
}

if (names.some((name) => !Object.hasOwn(targets, name)) || !(Number(values.seconds) > 0)) {
  console.error(
    `usage: npm run fuzz -- [PARSER...] [--seconds N], with parsers from: ${Object.keys(targets).join(" ")}`,
  );
  process.exitCode = 2;
} else if (values.print === undefined) await fuzzAll();
else process.stdout.write(inputFor(targets[names[0]], Number(values.print)));
