/** What following a signal adds to running a board: as the page's worker does it, and as one call. */
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { follow, traceShipAt } from "../packages/engine/src/analysis/follow/follow.ts";
import { SignalTracker } from "../packages/engine/src/analysis/follow/signal-tracker.ts";
import { readPattern } from "../packages/engine/src/formats/read.ts";
import { libraryScene } from "../packages/engine/src/library/scenes.ts";
import type { Cell } from "../packages/engine/src/pattern/pattern.ts";
import type { Scene } from "../packages/engine/src/scene/scene.ts";
import { createUniverse } from "../packages/engine/src/universe/create.ts";
import { GOLLY_PATTERNS } from "./cases.ts";
import { count, ms, printRow, printTableHead, skip, times } from "./report.ts";
import { median } from "./runs.ts";

interface Circuit {
  /** A built-in pattern, or a file of Golly's Life/Signal-Circuitry. */
  readonly name: string;
  readonly at: Cell;
  /** How far the one call goes. */
  readonly generations: bigint;
}

const CIRCUITS: readonly Circuit[] = [
  { name: "snark-loop", at: [23n, 32n], generations: 10n ** 12n },
  { name: "p46racetrack.rle", at: [286n, 169n], generations: 10n ** 12n },
  { name: "loafer-mwss-signal-loop.rle.gz", at: [573n, 603n], generations: 10n ** 12n },
  { name: "Turing-Machine-3-state.rle", at: [482n, 1393n], generations: 10n ** 6n },
  { name: "constructor-memory-loop.rle", at: [-12_222n, 12_047n], generations: 10n ** 6n },
];

const FRAMES = 600;
const STEPS = [1n, 64n, 4096n];
const SCREEN = { width: 1920, height: 1080, scale: 0 };

async function sceneOf(name: string): Promise<Scene | null> {
  if (!name.includes(".")) return libraryScene(name);
  const path = join(GOLLY_PATTERNS, "Life/Signal-Circuitry", name);
  return existsSync(path) ? (await readPattern(readFileSync(path))).scene : null;
}

/** Each frame advances the board and draws a screen of it, after the camera has found the signal if it follows. */
async function playFrames(scene: Scene, at: Cell, step: bigint, isFollowing: boolean): Promise<void> {
  const universe = await createUniverse(scene);
  const tracker = isFollowing ? new SignalTracker(await traceShipAt(scene, at), universe, universe) : null;
  for (let frame = 0; frame < FRAMES; frame++) {
    await universe.advance(step);
    let fix = tracker?.locate(universe);
    for (; fix?.search; fix = tracker!.locate(universe)) await fix.search;
    universe.draw({ ...SCREEN, x: at[0] - 960n, y: at[1] - 540n });
  }
  tracker?.stop();
  universe.dispose();
}

async function jump(scene: Scene, generations: bigint): Promise<void> {
  const universe = await createUniverse(scene);
  await universe.advance(generations);
  universe.dispose();
}

async function compare(names: string[], rounds: number, ...runs: (() => Promise<unknown>)[]): Promise<void> {
  const spans = runs.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [i, run] of runs.entries()) {
      const began = performance.now();
      await run();
      spans[i].push(performance.now() - began);
    }
  }
  const [alone, following] = spans.map((one) => median(one));
  printRow(...names, ms(alone), ms(following), times(following / alone));
}

export async function measureFollowing(rounds: number): Promise<void> {
  printTableHead("Following", "", "Run", "Alone", "Following", "Ratio");
  for (const { name, at, generations } of CIRCUITS) {
    const scene = await sceneOf(name);
    if (!scene) {
      skip(name, "GOLLY_PATTERNS");
      continue;
    }
    for (const step of STEPS) {
      const play = (isFollowing: boolean) => (): Promise<void> => playFrames(scene, at, step, isFollowing);
      await compare([name, `${FRAMES} frames of ${count(step)}`], rounds, play(false), play(true));
    }
    await compare(
      [name, `One call to ${count(generations)}`],
      rounds,
      () => jump(scene, generations),
      () => follow(scene, { at, generations }),
    );
  }
}
