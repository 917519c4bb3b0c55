/** Twenty-second zooms from one cell out to a whole pattern, drawn at 1920 x 1080 and not encoded. */
import { readFileSync } from "node:fs";
import { cellNear } from "../packages/engine/src/analysis/index.ts";
import { Renderer } from "../packages/engine/src/export/draw/renderer.ts";
import { boardFor } from "../packages/engine/src/export/film.ts";
import type { PictureOptions } from "../packages/engine/src/export/options.ts";
import { planPicture } from "../packages/engine/src/export/plan.ts";
import { parseRule, readPattern, type Scene } from "../packages/engine/src/public.ts";
import { METAPIXELS, soupOf } from "./cases.ts";
import { count, mib, ms, printRow, printTableHead, skip } from "./report.ts";
import { median } from "./runs.ts";

const FILM: PictureOptions = { format: "webm", size: "1920x1080", seconds: 20, fps: 30 };

async function measureZoom(name: string, scene: Scene, look: PictureOptions): Promise<void> {
  const { x, y, width, height } = scene.pattern.bounds!;
  const options = { ...FILM, ...look, zoomOut: cellNear(scene.pattern, [x + width / 2n, y + height / 2n])! };
  const { storyboard } = await planPicture({ scene }, options);
  const { path, frames } = storyboard;
  const renderer = new Renderer(storyboard, options, new Set());
  const board = await boardFor(storyboard, scene.generation, options);
  const drawing: number[] = [];
  const resident: number[] = [];
  let stepping = 0;
  for (let frame = 0; frame < frames; frame++) {
    const shot = path.shotAt(frame);
    const began = performance.now();
    await board.goTo(shot.generation);
    const stepped = performance.now();
    await renderer.draw(board, shot);
    drawing.push(performance.now() - stepped);
    stepping += stepped - began;
    resident.push(process.memoryUsage.rss() / 2 ** 20);
  }
  board.dispose();
  renderer.dispose();
  printRow(
    name,
    count(path.generationAt(frames - 1)),
    ms(drawing.reduce((sum, took) => sum + took) / frames),
    ms(drawing.toSorted((a, b) => a - b)[Math.floor(0.95 * frames)]),
    ms(stepping / frames),
    mib(median(resident.slice(0, frames / 2))),
    mib(median(resident.slice(frames / 2))),
  );
}

export async function measureFilms(): Promise<void> {
  const columns = [
    "Generations",
    "Drawing a frame",
    "95th percentile",
    "Stepping a frame",
    "Memory, first half",
    "Second half",
  ];
  printTableHead("Films", "A 20-second zoom out at 1920 x 1080", ...columns);
  const file = await METAPIXELS.file();
  if (file) {
    const { scene } = await readPattern(readFileSync(file));
    await measureZoom("metapixel-galaxy", scene, { step: 1 / 30, endStep: 2 ** 15 });
    await measureZoom("The same, frozen", scene, { step: 0 });
  } else skip("the film of metapixel-galaxy", "Golly's collection");
  const soup = (rule: string): Scene => ({ pattern: soupOf(2048), rule: parseRule(rule), generation: 0n });
  await measureZoom("A 2048 x 2048 soup", soup("B3/S23"), { step: 1 });
  await measureZoom("The same in hexagons", soup("B2/S34H"), { step: 1 });
  await measureZoom("The same in Star Wars", soup("345/2/4"), { step: 1 / 4 });
}
