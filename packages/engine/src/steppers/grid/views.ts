/** Pictures and snapshots of a grid, both by way of the kernel's canvas: see assembly/grid/canvas.ts. */
import type { Box } from "../../base/box.ts";
import { Pattern } from "../../pattern/pattern.ts";
import { LEAF_SIDE } from "../../pattern/quadtree.ts";
import { assembleLeaves, TreeBuilder } from "../../pattern/tree-builder.ts";
import { cornerInPixels, reachOfWindow, type PixelWindow } from "../../raster/draw.ts";
import { growTo } from "../wasm/kernels.ts";
import type { Tile, TileMap } from "./tile-map.ts";

/** The kernel's canvas spans up to this many cells. */
const CANVAS_CELLS = 2 ** 30;
const MOST_PIXEL_BITS = 38;
/** A snapshot is made of regions of 2^24 cells a side, within which places are small integers. */
const REGION_BITS = 24n;
const REGION_SIDE = 2 ** Number(REGION_BITS);

/** As `drawPattern` or `drawStates`. Null if the window is too wide for the kernel, or there is no memory for it. */
export function drawGrid(
  map: TileMap,
  window: PixelWindow,
  showsStates: boolean,
): Uint8Array<ArrayBuffer> | null {
  const { exports, memory, layout } = map.kernel;
  const { scale, width, height } = window;
  const cells = 2 ** scale;
  if ((Math.max(width, height) + 2) * cells > CANVAS_CELLS) return null;
  const [cornerX, cornerY] = cornerInPixels(window, map.origin).map((pixels) => pixels << BigInt(scale));
  const tiles = map.tilesIn(reachOfWindow(window));
  const xs = tiles.map(({ x }) => Number(x - cornerX));
  const ys = tiles.map(({ y }) => Number(y - cornerY));
  // The canvas covers only the pixels that the tiles do.
  const extent = (starts: number[], pixels: number): number[] => [
    Math.max(0, Math.floor(starts.reduce((a, b) => Math.min(a, b), Infinity) / cells)),
    Math.min(pixels, Math.ceil((starts.reduce((a, b) => Math.max(a, b), -Infinity) + layout.side) / cells)),
  ];
  const [left, right] = extent(xs, width);
  const [top, bottom] = extent(ys, height);
  const pixels = new Uint8Array(width * height);
  if (left >= right || top >= bottom) return pixels;

  const canvas = map.kernel.canvasAfter(map.end);
  const pitch = ((right - left) & ~15) + 32;
  if (!growTo(memory, canvas + pitch * (bottom - top) * (scale === 0 ? 1 : 4))) return null;
  exports.beginCanvas(canvas, right - left, bottom - top, pitch, scale, showsStates);
  tiles.forEach(({ id }, i) => {
    // Far from the origin, the search for tiles is only rough.
    if (Math.abs(xs[i]) < CANVAS_CELLS && Math.abs(ys[i]) < CANVAS_CELLS)
      exports.drawTile(id, xs[i] - left * cells, ys[i] - top * cells);
  });
  exports.finishCanvas(Math.min(2 * scale, MOST_PIXEL_BITS));
  for (let y = top; y < bottom; y++)
    pixels.set(new Uint8Array(memory.buffer, canvas + (y - top) * pitch, right - left), y * width + left);
  return pixels;
}

function addTo<Key, Item>(groups: Map<Key, Item[]>, key: Key, ...items: Item[]): void {
  const group = groups.get(key);
  if (group) group.push(...items);
  else groups.set(key, items);
}

/** The tiles whose corners lie in the region that starts at (left, top). */
function snapshotRegion(map: TileMap, tiles: Tile[], left: bigint, top: bigint): Pattern {
  const { kernel, origin } = map;
  const { exports, chunkSide, layout, message } = kernel;
  const chunkAt = (position: number): number => Math.floor(position / chunkSide);
  /** For each chunk, the number, x and y of each tile that overlaps it. */
  const chunks = new Map<number, number[]>();
  for (const tile of tiles) {
    const x = Number(tile.x - left);
    const y = Number(tile.y - top);
    for (let row = chunkAt(y); row <= chunkAt(y + layout.side - 1); row++)
      for (let column = chunkAt(x); column <= chunkAt(x + layout.side - 1); column++)
        addTo(chunks, row * REGION_SIDE + column, tile.id, x, y);
  }

  const canvas = kernel.canvasAfter(map.end);
  const pitch = chunkSide + 16;
  const layers: { builder: TreeBuilder; places: number[] }[] = [];
  for (const [key, placed] of chunks) {
    const chunkX = (key % REGION_SIDE) * chunkSide;
    const chunkY = Math.floor(key / REGION_SIDE) * chunkSide;
    exports.beginCanvas(canvas, chunkSide, chunkSide, pitch, 0, true);
    for (let at = 0; at < placed.length; at += 3)
      exports.drawTile(placed[at], placed[at + 1] - chunkX, placed[at + 2] - chunkY);
    for (let y = 0; y < chunkSide; y += LEAF_SIDE) {
      for (let x = 0; x < chunkSide; x += LEAF_SIDE) {
        const count = exports.cutLeaves(canvas + y * pitch + x, pitch);
        for (let layer = 0; layer < count; layer++) {
          const { builder, places } = (layers[layer] ??= { builder: new TreeBuilder(), places: [] });
          const leaf = builder.leaf(message, layer * LEAF_SIDE);
          if (leaf !== 0) places.push((chunkX + x) / LEAF_SIDE, (chunkY + y) / LEAF_SIDE, leaf);
        }
      }
    }
  }
  if (layers.length === 0) return Pattern.empty;
  const [tree, ...planes] = layers.map(({ builder, places }) =>
    assembleLeaves(builder, Int32Array.from(places), places.length / 3, origin.x + left, origin.y + top),
  );
  return Pattern.fromTree(tree, planes);
}

export function snapshotGrid(map: TileMap, area?: Box): Pattern {
  // The first region is centred on the origin.
  const half = BigInt(REGION_SIDE / 2);
  const regionOf = (position: bigint): bigint => (((position + half) >> REGION_BITS) << REGION_BITS) - half;
  const regions = new Map<string, Tile[]>();
  for (const tile of map.tilesIn(area)) addTo(regions, `${regionOf(tile.x)} ${regionOf(tile.y)}`, tile);
  return [...regions.values()]
    .map((tiles) => snapshotRegion(map, tiles, regionOf(tiles[0].x), regionOf(tiles[0].y)))
    .reduce((whole, part) => (whole === Pattern.empty ? part : whole.union(part)), Pattern.empty);
}
