import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { parseRule, randomPattern, writePattern, type Pattern } from "../packages/engine/src/index.ts";

export const GOLLY_PATTERNS: string = process.env.GOLLY_PATTERNS ?? "/usr/share/golly/Patterns";

const scratch = mkdtempSync(join(tmpdir(), "farlife-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export interface Case {
  readonly name: string;
  readonly generations: number;
  /** The pattern's file, or null if Golly's collection is not there. */
  file(): Promise<string | null>;
}

/** A case whose file is made when it is first wanted. */
export function madeCase(name: string, generations: number, make: () => Pattern, rule = "B3/S23"): Case {
  const file = async (): Promise<string> => {
    const path = join(scratch, `${name.replace(/\W+/g, "-")}.rle`);
    if (!existsSync(path)) {
      const scene = { pattern: make(), rule: parseRule(rule), generation: 0n };
      writeFileSync(path, (await writePattern(scene, "rle")).bytes);
    }
    return path;
  };
  return { name, generations, file };
}

export const soupOf = (side: number): Pattern => randomPattern({ width: side, height: side, seed: 1 });

export function soup(side: number, generations: number, rule?: string): Case {
  return madeCase(`${side}x${side} soup${rule ? `, ${rule}` : ""}`, generations, () => soupOf(side), rule);
}

function fileCase(path: string, generations: number): Case {
  return {
    name: basename(path).split(".")[0],
    generations,
    file: async () => (existsSync(path) ? path : null),
  };
}

export const golly = (path: string, generations: number): Case =>
  fileCase(join(GOLLY_PATTERNS, path), generations);
/** The folder res/very_large_patterns of the repository das67333/gol_engines. */
const giant = (file: string, generations: number): Case =>
  fileCase(join(process.env.GIANT_PATTERNS ?? "", file), generations);

export const CATERPILLAR: Case = giant("caterpillar.mc.gz", 16);
export const GLIDER_STREAMS: Case = giant("0hd-demonoid-p438852.mc.gz", 2 ** 20);
export const EMPTY: Case = madeCase("one cell", 1, () =>
  randomPattern({ width: 1, height: 1, density: 1, seed: 1 }),
);
export const LIDKA: Case = golly("Life/Methuselahs/lidka-predecessor.rle", 2 ** 15);
export const TWIN_PRIMES: Case = golly("Life/Miscellaneous/twinprimes.rle", 2 ** 14);
export const METAPIXELS: Case = golly("HashLife/metapixel-galaxy.mc.gz", 2 ** 22);
export const DEMONOID: Case = golly("HashLife/demonoid-c512-hashlife-friendly.mc.gz", 2 ** 20);
const TURING_MACHINE = golly("Life/Signal-Circuitry/Turing-Machine-3-state.rle", 2 ** 14);

export const EVERY_GENERATION: readonly Case[] = [
  soup(1024, 4096),
  soup(4096, 512),
  LIDKA,
  golly("Life/Breeders/breeder.lif", 8192),
  golly("Life/Breeders/spacefiller.rle", 8192),
  TURING_MACHINE,
  TWIN_PRIMES,
];

export const LONG_JUMPS: readonly Case[] = [
  { ...TWIN_PRIMES, generations: 2 ** 19 },
  golly("HashLife/metacatacryst.mc", 2 ** 30),
  DEMONOID,
];

/** Powers of two, because Golly's HashLife crawls on any other count. */
export const JUMPS: readonly Case[] = [
  soup(1024, 2 ** 12),
  { ...LIDKA, generations: 2 ** 20 },
  { ...TURING_MACHINE, generations: 2 ** 22 },
  METAPIXELS,
  ...LONG_JUMPS,
];

export const OTHER_RULES: readonly Case[] = [soup(1024, 4096, "B36/S23"), soup(1024, 4096, "B3/S2-i34q")];
