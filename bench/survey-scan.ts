/** Finds the patterns of a folder that keep Golly busy, and how far each must run to do so. */
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { readPattern } from "../packages/engine/src/index.ts";
import { bgollyWallMs } from "./runs.ts";

const PEERS = ["HashLife", "QuickLife"] as const;
export type Peer = (typeof PEERS)[number];

export interface SurveyCase {
  /** From the folder of patterns. */
  readonly file: string;
  /** It runs to 2^exponent, the first power of two at which the faster of Golly's algorithms is busy. */
  readonly exponent: number;
  readonly peer: Peer;
}

const BUSY_MS = 500;
const LONGEST_RUN_MS = 10_000;
const FIRST_EXPONENT = 6;
const LAST_EXPONENT = 30;
const PATTERN_FILE = /\.(rle|lif|mc)(\.gz)?$/;

async function hasTwoStates(path: string): Promise<boolean> {
  const reading = await readPattern(readFileSync(path)).catch(() => null);
  return reading?.scene.rule.states === 2;
}

/** Null if Golly cannot run the file, or gets to 2^30 with ease. */
function busyRunOf(path: string): Omit<SurveyCase, "file"> | null {
  const loadingMs = new Map(PEERS.map((peer) => [peer, bgollyWallMs(path, 0, peer, LONGEST_RUN_MS)]));
  const peers = PEERS.filter((peer) => loadingMs.get(peer)! < Infinity);
  const steppingMs = (peer: Peer, exponent: number, limitMs: number): number =>
    bgollyWallMs(path, 2 ** exponent, peer, loadingMs.get(peer)! + limitMs) - loadingMs.get(peer)!;
  const isBusy = (peer: Peer, exponent: number): boolean => steppingMs(peer, exponent, BUSY_MS) >= BUSY_MS;

  let exponent = FIRST_EXPONENT;
  for (const peer of peers) {
    if (!isBusy(peer, LAST_EXPONENT)) return null;
    while (exponent < LAST_EXPONENT && !isBusy(peer, exponent)) exponent++;
  }
  let fastest: Peer | null = null;
  let leastMs = LONGEST_RUN_MS;
  for (const peer of peers) {
    const ms = steppingMs(peer, exponent, leastMs);
    if (ms >= leastMs) continue;
    fastest = peer;
    leastMs = ms;
  }
  return fastest && { exponent, peer: fastest };
}

export async function scanFolder(folder: string, only: RegExp): Promise<SurveyCase[]> {
  const cases: SurveyCase[] = [];
  for (const file of readdirSync(folder, { recursive: true, encoding: "utf8" }).toSorted()) {
    const path = join(folder, file);
    if (!PATTERN_FILE.test(file) || !only.test(file) || !statSync(path).isFile()) continue;
    const run = (await hasTwoStates(path)) ? busyRunOf(path) : null;
    if (run) cases.push({ file, ...run });
  }
  return cases;
}

const LIST_HEADING = "file\texponent\tpeer";

export function writeList(cases: readonly SurveyCase[]): string {
  const rows = cases.map(({ file, exponent, peer }) => `${file}\t${exponent}\t${peer}`);
  return `${[LIST_HEADING, ...rows].join("\n")}\n`;
}

export function readList(text: string): SurveyCase[] {
  const rows = text.split(/\r?\n/).filter((row) => row !== "" && row !== LIST_HEADING);
  return rows.map((row) => {
    const [file, exponent, name] = row.split("\t");
    const peer = PEERS.find((known) => known === name);
    if (!peer || !/^\d+$/.test(exponent))
      throw new Error(`a row of the list is a file, an exponent and ${PEERS.join(" or ")}, not: ${row}`);
    return { file, exponent: Number(exponent), peer };
  });
}
