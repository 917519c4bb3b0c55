/** bgolly as a witness: the board that it holds after running a file. */
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  hasMarks,
  parseRule,
  readPattern,
  type Family,
  type Pattern,
  type Rule,
} from "../packages/engine/src/index.ts";

export const BGOLLY: string = process.env.BGOLLY ?? "bgolly";
const TIMEOUT_MS = 300_000;

/** The algorithms to try in turn. HashLife lacks some B0 rules, and Golly 3 runs History from a rule file. */
const ALGORITHMS: Record<Family["kind"], readonly string[]> = {
  "two-state": ["HashLife", "QuickLife", "Larger than Life"],
  history: ["Super", "RuleLoader"],
  super: ["Super"],
  generations: ["Generations", "Larger than Life"],
  larger: ["Larger than Life"],
  table: ["RuleLoader"],
};
/** These write no Macrocell, and bgolly's RLE gives no position. */
const UNPLACED = ["QuickLife", "Larger than Life"];

export interface Peer {
  readonly pattern: Pattern;
  /** bgolly's own count, which does not pass through our reader. */
  readonly population: bigint;
  readonly isPlaced: boolean;
}

export class Golly {
  readonly #scratch: string;
  readonly #rules: string;

  constructor(scratch: string) {
    this.#scratch = scratch;
    this.#rules = join(scratch, "rules/");
    mkdirSync(this.#rules);
  }

  supplyRuleFile(name: string, source: string): void {
    writeFileSync(join(this.#rules, `${name}.rule`), source);
  }

  /** Whether any of its algorithms opens the file. */
  opens(file: string): boolean {
    return [...new Set(Object.values(ALGORITHMS).flat())].some((name) => this.#run(file, name, 0n) !== null);
  }

  /** The board at `generation`, or null if bgolly cannot get there. `rule` is ours, and only picks the algorithm. */
  async boardAt(file: string, rule: Rule, generation: bigint): Promise<Peer | null> {
    for (const algorithm of ALGORITHMS[rule.family.kind]) {
      const isPlaced = !UNPLACED.includes(algorithm);
      const output = join(this.#scratch, isPlaced ? "peer.mc" : "peer.rle");
      rmSync(output, { force: true });
      const population = this.#run(file, algorithm, generation, "-o", output);
      if (population === null || !existsSync(output)) continue;
      // Any state and no edges, so that no cell of bgolly's is changed, moved or dropped.
      const anyStates = parseRule(hasMarks(rule) ? "LifeSuper" : "/2/256");
      const { scene } = await readPattern(readFileSync(output), { rule: anyStates });
      return { pattern: scene.pattern, population, isPlaced };
    }
    return null;
  }

  #run(file: string, algorithm: string, generation: bigint, ...more: string[]): bigint | null {
    const flags = ["-a", algorithm, "-s", this.#rules, "-M", "2000", "-m", String(generation), ...more, file];
    const { status, stdout } = spawnSync(BGOLLY, flags, { encoding: "utf8", timeout: TIMEOUT_MS });
    const population = [...(stdout ?? "").matchAll(/^[\d,]+: ([\d,]+)$/gm)].at(-1)?.[1];
    return status === 0 && population !== undefined ? BigInt(population.replaceAll(",", "")) : null;
  }
}

/** The same cells in the same states and, where bgolly tells it, the same place. */
export function agrees(ours: Pattern, peer: Peer): boolean {
  const atOrigin = (pattern: Pattern): Pattern =>
    pattern.bounds ? pattern.translate(-pattern.bounds.x, -pattern.bounds.y) : pattern;
  if (ours.population !== peer.population) return false;
  return peer.isPlaced ? ours.equals(peer.pattern) : atOrigin(ours).equals(atOrigin(peer.pattern));
}
