/** Colour by behaviour: all that the page's worker does for a 1920x1080 frame of a generation that it has not seen. */
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import {
  createUniverse,
  highlightActivity,
  randomPattern,
  readPattern,
  Tints,
  type PixelWindow,
  type Universe,
} from "../packages/engine/src/index.ts";
import { GOLLY_PATTERNS } from "./cases.ts";
import { ms, printRow, printTableHead, skip } from "./report.ts";
import { median } from "./runs.ts";

const WIDTH = 1920;
const HEIGHT = 1080;
const FRAMES_A_ROUND = 5;

interface Case {
  readonly name: string;
  /** One of Golly's patterns. Without it, the board is a half-alive 4096x4096 soup. */
  readonly file?: string;
  readonly generation: number;
  readonly scales: readonly number[];
}

const CASES: readonly Case[] = [
  {
    name: "Turing machine",
    file: "Life/Signal-Circuitry/Turing-Machine-3-state.rle",
    generation: 100,
    scales: [0, 1, 2, 6],
  },
  { name: "4096x4096 soup at generation 100", generation: 100, scales: [0, 1, 2, 6] },
  { name: "4096x4096 soup at generation 3,000", generation: 3000, scales: [0, 1, 2, 6] },
  {
    name: "Demonoid",
    file: "HashLife/demonoid-c512-hashlife-friendly.mc.gz",
    generation: 1024,
    scales: [4, 8],
  },
  { name: "Metapixel galaxy", file: "HashLife/metapixel-galaxy.mc.gz", generation: 1024, scales: [2, 5] },
];

async function boardOf({ name, file, generation }: Case): Promise<Universe | null> {
  if (file && !existsSync(join(GOLLY_PATTERNS, file))) {
    skip(name, join(GOLLY_PATTERNS, file));
    return null;
  }
  const universe = await createUniverse(
    file
      ? (await readPattern(readFileSync(join(GOLLY_PATTERNS, file)))).scene
      : { pattern: randomPattern({ width: 4096, height: 4096, seed: 1 }) },
  );
  await universe.advance(generation);
  return universe;
}

function middleOf(universe: Universe, scale: number): PixelWindow {
  const box = universe.bounds!;
  const x = box.x + box.width / 2n - (BigInt(WIDTH / 2) << BigInt(scale));
  const y = box.y + box.height / 2n - (BigInt(HEIGHT / 2) << BigInt(scale));
  return { x, y, scale, width: WIDTH, height: HEIGHT };
}

async function timeFrame(
  universe: Universe,
  window: PixelWindow,
  tints: Tints,
  patient: boolean,
): Promise<number> {
  const began = performance.now();
  const shades = universe.draw(window);
  const pixels = await tints.draw(universe, window, undefined, patient);
  highlightActivity(shades, pixels!, window, universe.rule);
  return performance.now() - began;
}

export async function measureColours(rounds: number): Promise<void> {
  printTableHead(
    "Colour by behaviour",
    "",
    "Cells a pixel",
    "First frame",
    "Each frame after",
    "Closer look on pausing",
  );
  for (const one of CASES) {
    const universe = await boardOf(one);
    if (!universe) continue;
    for (const scale of one.scales) {
      const window = middleOf(universe, scale);
      const tints = new Tints("behaviour");
      const frames: number[] = [];
      for (let frame = 0; frame <= rounds * FRAMES_A_ROUND; frame++) {
        await universe.advance(1);
        frames.push(await timeFrame(universe, window, tints, false));
      }
      const closerLook = tints.isFinal ? NaN : await timeFrame(universe, window, tints, true);
      printRow(
        one.name,
        `${2 ** scale}x${2 ** scale}`,
        ms(frames[0]),
        ms(median(frames.slice(1))),
        ms(closerLook),
      );
      tints.dispose();
    }
    universe.dispose();
  }
}
