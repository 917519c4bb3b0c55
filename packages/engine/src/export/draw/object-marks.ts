/** Makes a picture of a vast, nearly empty box readable: each speck gets a ring and a name, and there is a scale. */
import { takeCensus } from "../../analysis/index.ts";
import { joinBoxes, type Box } from "../../base/box.ts";
import { powerOfTwo, shortNumber } from "../../base/numbers.ts";
import {
  cameraOnBox,
  cellsIn,
  clamp,
  log2,
  toScreen,
  type ScreenPoint,
  type View,
} from "../../raster/camera.ts";
import { drawPattern } from "../../raster/draw.ts";
import { livePopulation, type Scene } from "../../scene/scene.ts";
import type { Look } from "../themes.ts";
import { reachOfView, windowsFor } from "./layer.ts";
import { LETTER_WIDTH, type Mark, type TextMark } from "./marks.ts";
import { circle } from "./polygons.ts";

const MOST_RINGS = 300;
const MOST_NAMES = 40;
/** A speck with more cells is not looked into. */
const MOST_NAMED_CELLS = 500n;
const NAMING_GENERATIONS = 256;

/** The boxes of the groups of cells that lie within about `gap` pixels of each other. */
function specksOf({ pattern }: Scene, view: View, gap: number): Box[] {
  const scale = Math.max(0, Math.ceil(Math.log2(gap) - view.camera.zoom));
  const [window] = windowsFor(reachOfView(view, scale), pattern, scale);
  const lit = drawPattern(pattern, window);
  const side = powerOfTwo(scale);
  const boxOf = (at: number): Box => ({
    x: window.x + BigInt(at % window.width) * side,
    y: window.y + BigInt(Math.floor(at / window.width)) * side,
    width: side,
    height: side,
  });
  const specks: Box[] = [];
  for (let first = 0; first < lit.length; first++) {
    if (!lit[first]) continue;
    const group = new Set([first]);
    for (const at of group) {
      lit[at] = 0;
      for (const row of [at - window.width, at, at + window.width])
        for (const neighbour of [row - 1, row, row + 1]) if (lit[neighbour]) group.add(neighbour);
    }
    const { bounds } = pattern.crop([...group].map(boxOf).reduce(joinBoxes));
    if (bounds) specks.push(bounds);
  }
  return specks;
}

/** Such as "glider", "2 × glider" or "633 cells". */
async function nameOf(speck: Scene, signal?: AbortSignal): Promise<string> {
  const population = livePopulation(speck);
  const count = `${shortNumber(population)} ${population === 1n ? "cell" : "cells"}`;
  if (population > MOST_NAMED_CELLS) return count;
  const { objects, settledAt } = await takeCensus(speck, { maxGenerations: NAMING_GENERATIONS, signal });
  const [only] = objects;
  if (settledAt !== speck.generation || objects.length !== 1 || !only.name) return count;
  return only.count > 1 ? `${only.count} × ${only.name}` : only.name;
}

/** A bar of a round number of cells, at most a fifth as wide as the picture. */
function scaleMarks({ camera, width, height }: View, size: number, { live }: Look): Mark[] {
  const digits = String(cellsIn(camera, width / 5) || 1n);
  const cells =
    BigInt([5, 2, 1].find((round) => round <= Number(digits[0]))!) * 10n ** BigInt(digits.length - 1);
  const left = 1.5 * size;
  const right = left + 2 ** (log2(cells) + camera.zoom);
  const y = height - 1.2 * size;
  const points = [
    { x: left, y: y - size / 3 },
    { x: left, y },
    { x: right, y },
    { x: right, y: y - size / 3 },
  ];
  const text = `${shortNumber(cells, { decimals: 1 })} ${cells === 1n ? "cell" : "cells"}`;
  const x = Math.max((left + right) / 2, left + (text.length * size * LETTER_WIDTH) / 2);
  return [
    { kind: "shape", points, width: size / 10, colour: live, opacity: 0.8 },
    { kind: "text", x, y: y - size, lines: [text], size, angle: 0, colour: live, opacity: 0.8 },
  ];
}

const halfWidth = ({ lines, size }: TextMark): number => (lines[0].length * size * LETTER_WIDTH) / 2;

const overlap = (a: TextMark, b: TextMark): boolean =>
  Math.abs(a.y - b.y) < a.size && Math.abs(a.x - b.x) < halfWidth(a) + halfWidth(b);

export async function objectMarks(
  scene: Scene,
  view: View,
  look: Look,
  signal?: AbortSignal,
): Promise<Mark[]> {
  const size = Math.max(11, Math.min(view.width, view.height) / 42);
  const radius = 0.8 * size;
  const fitsRing = (box: Box): boolean =>
    cameraOnBox(box, { ...view, width: 2 * radius, height: 2 * radius }).zoom > view.camera.zoom;
  const middleOf = (box: Box): ScreenPoint => {
    const { x, y, fx, fy } = cameraOnBox(box, view);
    return toScreen(view, x, y, fx, fy);
  };
  const ink = { colour: look.accent, opacity: 1 };
  const rings: Mark[] = [];
  const names: TextMark[] = [];
  for (const box of specksOf(scene, view, radius / 2)
    .filter(fitsRing)
    .slice(0, MOST_RINGS)) {
    const middle = middleOf(box);
    const points = circle(middle, radius, 32);
    rings.push({ kind: "shape", points: [...points, points[0]], width: size / 10, ...ink });
    if (rings.length > MOST_NAMES) continue;
    const name = await nameOf({ ...scene, pattern: scene.pattern.crop(box) }, signal);
    const above: TextMark = {
      kind: "text",
      ...middle,
      y: middle.y - radius - 0.7 * size,
      lines: [name],
      size,
      angle: 0,
      ...ink,
    };
    const x = clamp(middle.x, halfWidth(above), view.width - halfWidth(above));
    const places = [
      { ...above, x },
      { ...above, x, y: 2 * middle.y - above.y },
    ];
    names.push(...places.filter((place) => !names.some((other) => overlap(place, other))).slice(0, 1));
  }
  return [...rings, ...names, ...scaleMarks(view, size, look)];
}
