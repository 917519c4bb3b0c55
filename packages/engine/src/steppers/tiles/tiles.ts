/** The stepper over the SIMD tile kernel: see assembly/tiles for the layout and why it is fast. */
import type { Box } from "../../base/box.ts";
import type { Patch } from "../../pattern/patch.ts";
import { Pattern } from "../../pattern/pattern.ts";
import { rootBox } from "../../pattern/tree-operations.ts";
import { cornerInPixels, type PixelWindow } from "../../raster/draw.ts";
import type { Rule, Topology } from "../../rule/rule.ts";
import type { Scene } from "../../scene/scene.ts";
import { Border } from "../border.ts";
import { edgesOfBox, type Edges } from "../edges.ts";
import { sameTable } from "../wasm/kernels.ts";
import {
  KEPT_BYTES,
  NEAR_GENERATIONS,
  NEAR_LEVEL,
  outOfMemory,
  OutOfRange,
  type Activity,
  type Resources,
  type Stepper,
} from "../stepper.ts";
import { Team } from "../wasm/team.ts";
import { leastTileBytes } from "./size.ts";
import { clampEdges, TileKernel, type Seams } from "./tile-kernel.ts";

/** Tiles stepped between two looks at the clock: about half a millisecond. */
const EFFORT = 20_000;
/** Helpers are started when this many tiles are awake and this many more steps of a tile are asked for. */
const BUSY_TILES = 2048;
const LONG_WORK = 500_000;
const EVERYWHERE = clampEdges(-Infinity, -Infinity, Infinity, Infinity);
/** Further out than this, the kernel's pixels would not fit its coordinates. */
const LARGEST_SCALE = 24;
/** A board in which every tile sleeps repeats after this many generations. */
const SETTLED_PERIOD = 4n;

function seamsOf(topology: Topology | null): Seams {
  if (!topology) return "OPEN";
  const { kind, width, height, shiftX, shiftY } = topology;
  const isPlain = shiftX === 0 && shiftY === 0 && [width, height].every((side) => side === 0 || side >= 4);
  return kind === "plane" ? "WALLED" : kind === "torus" && isPlain ? "TORUS" : "JOINED_BY_HOST";
}

export class TileStepper implements Stepper {
  readonly #maxBytes: number;
  readonly #team: Team;
  #kernel: TileKernel | null = null;
  #workDone = 0;
  #rule!: Rule;
  /** The cell that the kernel calls (0, 0). */
  #x = 0n;
  #y = 0n;
  #parity = 0;
  /** Generations computed since the load. */
  #age = 0;
  #border: Border | null = null;

  constructor({ maxBytes, threads }: Resources) {
    this.#maxBytes = maxBytes;
    this.#team = new Team(threads);
  }

  get byteLength(): number {
    return this.#kernel?.byteLength ?? 0;
  }

  load({ pattern: { tree }, rule, generation }: Scene): void {
    const { topology } = rule;
    const longestSide = Math.max(topology?.width ?? 0, topology?.height ?? 0);
    if (tree.level > NEAR_LEVEL || longestSide > 2 ** (NEAR_LEVEL - 1)) throw new OutOfRange();
    if (leastTileBytes(tree) > this.#maxBytes) throw outOfMemory();
    if (this.#kernel && (!sameTable(this.#kernel.rule, rule) || this.byteLength > KEPT_BYTES)) this.dispose();
    const onEdgeCell = (x: number, y: number): void => this.#copyAcrossSeams(x, y);
    this.#kernel ??= new TileKernel(rule, this.#maxBytes, this.#team.size > 1, onEdgeCell);
    this.#rule = rule;
    this.#x = tree.x;
    this.#y = tree.y;
    this.#age = 0;
    this.#parity = Number(generation & 1n);
    this.#kernel.load(tree, this.#parity);
    if (this.#border?.topology !== topology) this.#border = topology && new Border(topology);
    this.#kernel.exports.setBoard(
      this.#kernel.exports[seamsOf(topology)].value,
      ...(this.#border ? this.#edgesOf(this.#border.box) : EVERYWHERE),
    );
  }

  patch({ remove, add }: Patch): void {
    for (const [{ tree }, way] of [
      [remove, "REMOVE"],
      [add, "ADD"],
    ] as const) {
      if (tree.root === 0) continue;
      const edges = this.#edgesOf(rootBox(tree));
      if (edges.some((edge) => Math.abs(edge) > 2 ** NEAR_LEVEL)) throw new OutOfRange();
      this.#kernel!.put(tree, edges[0], edges[1], way);
    }
  }

  #edgesOf(box: Box): Edges {
    return clampEdges(...edgesOfBox(box, this.#x, this.#y));
  }

  advance(generations: bigint, deadline: number): bigint {
    if (this.#age >= NEAR_GENERATIONS) {
      const generation = BigInt(this.#parity + this.#age);
      this.load({ pattern: this.snapshot(), rule: this.#rule, generation });
    }
    const { exports } = this.#kernel!;
    let done = 0n;
    do {
      const left = generations - done;
      if (exports.isSettled()) done += left - (left % SETTLED_PERIOD);
      const wanted = Math.min(Number(generations - done), NEAR_GENERATIONS);
      if (wanted === 0) break;
      const stepped = this.#run(wanted);
      if (stepped === 0 && done === 0n) throw outOfMemory();
      if (stepped === 0) break;
      this.#age += stepped;
      done += BigInt(stepped);
    } while (done < generations && this.#age < NEAR_GENERATIONS && performance.now() < deadline);
    return done;
  }

  #run(generations: number): number {
    const { exports, parts } = this.#kernel!;
    const stepped = exports.run(generations, EFFORT, this.#team.working);
    const awake = exports.awakeTiles();
    if (!this.#team.hasIdleHelpers || awake < BUSY_TILES) return stepped;
    this.#workDone += awake * stepped;
    if (this.#workDone + awake * (generations - stepped) >= LONG_WORK) this.#team.startHelpers(parts);
    return stepped;
  }

  #copyAcrossSeams(x: number, y: number): void {
    for (const [dx, dy] of this.#border!.copiesOf(x + Number(this.#x), y + Number(this.#y)))
      this.#kernel!.exports.addCell(x + dx, y + dy);
  }

  snapshot(area?: Box): Pattern {
    return Pattern.fromTree(
      this.#kernel!.snapshot(area ? this.#edgesOf(area) : EVERYWHERE, this.#x, this.#y),
    );
  }

  draw(window: PixelWindow): Uint8Array<ArrayBuffer> | null {
    if (window.scale > LARGEST_SCALE) return null;
    const [column, row] = cornerInPixels(window, { x: this.#x, y: this.#y });
    return this.#kernel!.draw(Number(column), Number(row), window);
  }

  population(): bigint {
    return BigInt(this.#kernel!.exports.population());
  }

  activity(): Activity {
    const { width = 0, height = 0 } = this.#rule.topology ?? {};
    const kernel = this.#kernel!;
    const [left, top, right, bottom] = kernel.extent(EVERYWHERE) ?? [0, 0, 0, 0];
    return {
      busyCells: kernel.busyCells,
      boxCells: (width || right - left + 1) * (height || bottom - top + 1),
    };
  }

  dispose(): void {
    if (this.#kernel) this.#team.dismissHelpers(this.#kernel.exports);
    this.#kernel = null;
  }
}
