/** A thread that ends the run if one input holds the main thread too long, or takes too much memory. */
import { writeSync } from "node:fs";
import { workerData } from "node:worker_threads";

const { progress, names, mostSeconds, mostMiB } = workerData;
let last = "";
let since = 0;

setInterval(() => {
  const current = `${names[progress[0]]} input ${progress[1]}`;
  // Processor time, so that a busy machine raises no false alarm.
  const seconds = process.cpuUsage().user / 1e6;
  if (current !== last) since = seconds;
  last = current;
  const isSlow = seconds - since > mostSeconds;
  if (!isSlow && process.memoryUsage.rss() <= mostMiB * 2 ** 20) return;
  writeSync(2, `FINDING ${current}: took over ${isSlow ? `${mostSeconds} s` : `${mostMiB} MiB`}\n`);
  process.kill(process.pid, "SIGKILL");
}, 50);
