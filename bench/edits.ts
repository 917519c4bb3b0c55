/** What an edit and a frame cost on a large board, in the library. */
import { readFileSync } from "node:fs";
import {
  bitLength,
  createUniverse,
  readPattern,
  type Algorithm,
  type Universe,
} from "../packages/engine/src/index.ts";
import { CATERPILLAR, DEMONOID, METAPIXELS, soup, type Case } from "./cases.ts";
import * as show from "./report.ts";
import { median } from "./runs.ts";

const WIDTH = 1920;
const HEIGHT = 1080;
const TRIES = 21;

async function universeOf(
  { name, file }: Case,
  algorithm: Algorithm,
  history: boolean,
): Promise<Universe | null> {
  const path = await file();
  if (!path) show.skip(name, "its file (set GOLLY_PATTERNS and GIANT_PATTERNS)");
  return path
    ? createUniverse({ ...(await readPattern(readFileSync(path))).scene, algorithm, history })
    : null;
}

async function timed(work: () => unknown): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

export async function measureEdits(): Promise<void> {
  show.printTableHead(
    "One cell drawn",
    "Board",
    "`advance(2)`",
    "With `setCells` before it",
    "`setCells` alone",
  );
  for (const [board, algorithm] of [
    [soup(4096, 10_000), "tiles"],
    [CATERPILLAR, "hashlife"],
  ] as const) {
    const universe = await universeOf(board, algorithm, true);
    if (!universe) continue;
    await universe.advance(board.generations);
    const { x, y, width, height } = universe.bounds!;
    const times: number[][] = [[], [], []];
    for (let turn = 0n; turn < TRIES; turn++) {
      times[0].push(await timed(() => universe.advance(2)));
      const edit = await timed(() => universe.setCells([[x + width / 2n + turn * 7n, y + height / 2n]]));
      times[1].push(edit + (await timed(() => universe.advance(2))));
      times[2].push(edit);
    }
    show.printRow(`${board.name}, \`${algorithm}\``, ...times.map((each) => show.ms(median(each))));
    universe.dispose();
  }
}

export async function measureJumpFrames(): Promise<void> {
  show.printTableHead(
    "Population and a 1920x1080 frame after a jump",
    "Board",
    "Median zoom",
    "Slowest zoom",
  );
  for (const board of [DEMONOID, METAPIXELS]) {
    // With a history, `advance` would count the board itself, for the graph.
    const universe = await universeOf(board, "hashlife", false);
    if (!universe) continue;
    const { x, y, width, height } = universe.bounds!;
    const byZoom = [];
    for (let scale = bitLength(width / BigInt(HEIGHT)); scale >= 0; scale--) {
      const [left, top] = [WIDTH, HEIGHT].map((side) => BigInt(side / 2) << BigInt(scale));
      const window = {
        x: x + width / 2n - left,
        y: y + height / 2n - top,
        scale,
        width: WIDTH,
        height: HEIGHT,
      };
      const times = [];
      for (let turn = 0; turn < 7; turn++) {
        await universe.advance(64);
        times.push(await timed(() => [universe.population, universe.draw(window)]));
      }
      byZoom.push(median(times));
    }
    show.printRow(board.name, show.ms(median(byZoom)), show.ms(Math.max(...byZoom)));
    universe.dispose();
  }
}
