/** The stepper over a kernel that is built on assembly/grid. It takes any coordinate, however far. */
import type { Box } from "../../base/box.ts";
import { FarlifeError } from "../../base/errors.ts";
import { minBig } from "../../base/numbers.ts";
import type { Patch } from "../../pattern/patch.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import { LEAF_SIDE } from "../../pattern/quadtree.ts";
import { leafPlacesOf } from "../../pattern/tree-measures.ts";
import type { PixelWindow } from "../../raster/draw.ts";
import { sameRule, type Rule } from "../../rule/rule.ts";
import type { Scene } from "../../scene/scene.ts";
import {
  KEPT_BYTES,
  outOfMemory,
  OutOfRange,
  type Activity,
  type Resources,
  type Stepper,
} from "../stepper.ts";
import { PLACE_BYTES, type GridKernel } from "./kernel.ts";
import { TileMap } from "./tile-map.ts";
import { drawGrid, snapshotGrid } from "./views.ts";

const LONGEST_RUN = 2n ** 30n;
/** A board in which every tile sleeps repeats after this many generations. */
const SETTLED_PERIOD = 2n;
const ERASE = 0;
const SET = 1;
const FIRST_PLANE = 2;

export abstract class GridStepper implements Stepper {
  readonly #maxBytes: number;
  #rule: Rule | null = null;
  #map!: TileMap;

  constructor({ maxBytes }: Resources) {
    this.#maxBytes = maxBytes;
  }

  protected abstract makeKernel(rule: Rule, maxBytes: number): GridKernel;

  get byteLength(): number {
    if (!this.#rule) return 0;
    const { exports, layout } = this.#map.kernel;
    const tiles = this.#map.end;
    return layout.start + ((exports.tileAt(tiles) - exports.tileAt(0)) >>> 0) + tiles * PLACE_BYTES;
  }

  load(scene: Scene): void {
    const { pattern, rule } = scene;
    const isKept = this.#rule && sameRule(this.#rule, rule) && this.byteLength <= KEPT_BYTES;
    const kernel = isKept ? this.#map.kernel : this.makeKernel(rule, this.#maxBytes);
    if (leafPlacesOf(pattern.tree) > kernel.capacity * (kernel.layout.side / LEAF_SIDE) ** 2)
      throw outOfMemory();
    this.#map = new TileMap(kernel, scene);
    this.#rule = rule;
    this.#add(pattern);
  }

  patch({ remove, add }: Patch): void {
    // The ring is kept up only from what a step changes, so the board must be loaded afresh.
    if (this.#map.border) throw new OutOfRange();
    this.#map.paint(remove.tree, ERASE);
    this.#add(add);
  }

  #add({ tree, planes }: Pattern): void {
    this.#map.paint(tree, SET);
    planes.forEach((plane, bit) => this.#map.paint(plane, FIRST_PLANE << bit));
  }

  advance(generations: bigint, deadline: number): bigint {
    const { exports, layout } = this.#map.kernel;
    let left = generations;
    try {
      do {
        if (exports.isSettled()) left %= SETTLED_PERIOD;
        this.#map.makeWanted();
        left -= BigInt(exports.run(Number(minBig(left, LONGEST_RUN)), layout.effort));
      } while (left > 0n && performance.now() < deadline);
    } catch (error) {
      if (left === generations || !(error instanceof FarlifeError)) throw error;
    }
    return generations - left;
  }

  snapshot(area?: Box): Pattern {
    return snapshotGrid(this.#map, area);
  }

  draw(window: PixelWindow): Uint8Array<ArrayBuffer> | null {
    return drawGrid(this.#map, window, false);
  }

  drawStates(window: PixelWindow): Uint8Array<ArrayBuffer> | null {
    return drawGrid(this.#map, window, true);
  }

  activity(): Activity {
    const { exports, layout } = this.#map.kernel;
    const { width = 0, height = 0 } = this.#rule!.topology ?? {};
    const tiles = this.#map.tilesIn();
    const spanOf = (starts: number[]): number =>
      starts.reduce((a, b) => Math.max(a, b), starts[0] ?? 0) -
      starts.reduce((a, b) => Math.min(a, b), starts[0] ?? 0) +
      layout.side;
    const boxCells =
      (width || spanOf(tiles.map(({ roughX }) => roughX))) *
      (height || spanOf(tiles.map(({ roughY }) => roughY)));
    return { busyCells: exports.awakeTiles() * layout.side ** 2, boxCells };
  }

  population(): bigint {
    return BigInt(this.#map.kernel.exports.population());
  }
}
