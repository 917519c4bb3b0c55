/** Runs of the built command line and of bgolly, each in a process of its own. */
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const FARLIFE: string = fileURLToPath(new URL("../dist/cli/farlife.js", import.meta.url));

export const canRun = (command: string, ...flags: string[]): boolean => !spawnSync(command, flags).error;
const BGOLLY = process.env.BGOLLY ?? "bgolly";
export const HAS_BGOLLY: boolean = canRun(BGOLLY);
/** GNU time is what reports a process's peak memory. */
export const HAS_TIME: boolean = spawnSync("time", ["-f", "%M", "true"]).status === 0;

export interface Run {
  /** The time spent stepping. */
  readonly ms: number;
  /** The whole process's. */
  readonly wallMs: number;
  /** NaN without GNU time. */
  readonly peakMiB: number;
  readonly population: bigint;
}

export function measured(
  command: string[],
  cwd?: string,
): { output: string; wallMs: number; peakMiB: number } {
  const [program, ...flags] = HAS_TIME ? ["time", "-f", "%M", ...command] : command;
  const began = performance.now();
  const { status, stdout, stderr } = spawnSync(program, flags, {
    encoding: "utf8",
    cwd,
    maxBuffer: Infinity,
  });
  const wallMs = performance.now() - began;
  if (status !== 0) throw new Error(`${command.join(" ")} failed: ${stderr}`);
  return {
    output: stdout,
    wallMs,
    peakMiB: HAS_TIME ? Number(stderr.trim().split("\n").at(-1)) / 1024 : NaN,
  };
}

interface RunReport {
  readonly stepMs: number;
  readonly population: string;
  readonly states?: Record<string, string>;
}

/** On one thread, unless `flags` say otherwise. */
export function runFarlife(file: string, generations: number, algorithm: string, ...flags: string[]): Run {
  const options = ["-g", String(generations), "--algorithm", algorithm, "--threads", "1", "--json", ...flags];
  const { output, ...usage } = measured([process.execPath, FARLIFE, "run", file, ...options]);
  const { stepMs, population, states = { population } } = JSON.parse(output) as RunReport;
  // Golly counts marks too.
  const cells = Object.values(states).reduce((sum, count) => sum + BigInt(count), 0n);
  return { ...usage, ms: stepMs, population: cells };
}

export type GollyAlgorithm =
  | "QuickLife"
  | "HashLife"
  | "Generations"
  | "Super"
  | "Larger than Life"
  | "RuleLoader";

/** Its stepping time is its whole time less that of a run of no generations. */
export function runBgolly(
  file: string,
  generations: number,
  algorithm: GollyAlgorithm,
  ...flags: string[]
): Run {
  const command = [BGOLLY, "-a", algorithm, ...flags, "-M", "2000", "-m"];
  const loading = measured([...command, "0", file]);
  const { output, ...usage } =
    generations === 0
      ? loading
      : measured([...command, String(generations), "-i", String(generations), file]);
  const population = [...output.matchAll(/^[\d,]+: ([\d,]+)$/gm)].at(-1)![1];
  return { ...usage, ms: usage.wallMs - loading.wallMs, population: BigInt(population.replaceAll(",", "")) };
}

/** The time of a whole run of bgolly, or Infinity if it fails or is still going after `limitMs`. */
export function bgollyWallMs(
  file: string,
  generations: number,
  algorithm: GollyAlgorithm,
  limitMs: number,
): number {
  const flags = [
    "-a",
    algorithm,
    "-M",
    "2000",
    "-m",
    String(generations),
    "-i",
    String(generations || 1),
    file,
  ];
  const began = performance.now();
  const { status } = spawnSync(BGOLLY, flags, { timeout: Math.ceil(limitMs), stdio: "ignore" });
  return status === 0 ? performance.now() - began : Infinity;
}

export const bgollyOpens = (file: string, algorithm: GollyAlgorithm): boolean =>
  spawnSync(BGOLLY, ["-a", algorithm, "-m", "0", file]).status === 0;

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Runs the contenders in turn, `rounds` times over, and gives each one's medians. */
export function alternate(rounds: number, contenders: readonly (() => Run)[]): Run[] {
  const results = Array.from({ length: rounds }, () => contenders.map((run) => run()));
  return contenders.map((_, index) => {
    const of = (key: "ms" | "wallMs" | "peakMiB"): number =>
      median(results.map((round) => round[index][key]));
    return { ...results[0][index], ms: of("ms"), wallMs: of("wallMs"), peakMiB: of("peakMiB") };
  });
}

/** A time counts only if everybody got the same answer. */
export function requireAgreement(name: string, populations: readonly bigint[]): void {
  if (new Set(populations).size > 1)
    throw new Error(`${name}: the populations differ: ${populations.join(", ")}`);
}

export function geometricMean(values: readonly number[]): number {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}
