/**
 * Each feature through the library and the command line, at a usual size and at ten times that. A ratio well over ten
 * is work that grows faster than the job. The library is timed once it has run before; the command is a whole process.
 */
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { FEATURES, type Job } from "./feature-list.ts";
import { ms, printRow, printTableHead, skip, times } from "./report.ts";
import { canRun, FARLIFE, measured, median } from "./runs.ts";

async function timeLibrary({ library }: Job, rounds: number): Promise<number> {
  const spans: number[] = [];
  while (spans.length < rounds) {
    const began = performance.now();
    await library();
    spans.push(performance.now() - began);
  }
  return median(spans);
}

function timeCommand({ command, files = {} }: Job, rounds: number): number {
  if (!command) return NaN;
  const folder = mkdtempSync(join(tmpdir(), "farlife-bench-"));
  try {
    for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
    const run = (): number => measured([process.execPath, FARLIFE, ...command.split(" ")], folder).wallMs;
    return median(Array.from({ length: rounds }, run));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const compared = (usual: number, large: number): string[] => [ms(usual), ms(large), times(large / usual)];

/** `only` is a regular expression that a feature's name must match. */
export async function measureFeatures(rounds: number, only = ""): Promise<void> {
  printTableHead("Features", "Feature", "Library", "Ten times", "Ratio", "Command", "Ten times", "Ratio");
  for (const [name, feature] of Object.entries(FEATURES)) {
    if (!new RegExp(only).test(name)) continue;
    if (/MP4|WebM/.test(name) && !canRun("ffmpeg", "-version")) {
      skip(name, "ffmpeg");
      continue;
    }
    const usual = await feature(1);
    const large = await feature(10);
    await usual.library();
    printRow(
      name,
      ...compared(await timeLibrary(usual, rounds), await timeLibrary(large, rounds)),
      ...compared(timeCommand(usual, rounds), timeCommand(large, rounds)),
    );
  }
}
