/** The host's side of assembly/behaviour, whose layout.ts describes the records that are written here. */
import { FarlifeError } from "../../base/errors.ts";
import type { Slicer } from "../../base/slices.ts";
import { EMPTY_TREE, type Quadtree } from "../../pattern/quadtree.ts";
import { BEHAVIOURS } from "../../raster/colours.ts";
import { coverWindow } from "../../raster/draw.ts";
import type { Rule } from "../../rule/rule.ts";
import { BEHAVIOUR } from "../../steppers/wasm/kernel-bytes/behaviour.ts";
import { moduleOf } from "../../steppers/wasm/compile.ts";
import type { Frame } from "./look-ahead.ts";
import { REGION_LEVEL, SITE_LEVEL, type Place } from "./sites.ts";

interface Exports {
  readonly FRAMES: WebAssembly.Global;
  readonly TREES: WebAssembly.Global;
  readonly TREE_WORDS: WebAssembly.Global;
  firstFreeByte(): number;
  setLayers(count: number): void;
  setShipSearch(isHexagonal: boolean, mostProbes: number): void;
  classSite(x: number, y: number, frames: number, isFirstStateOnly: boolean): void;
  writePixels(to: number, scale: number): void;
  writeScores(to: number): void;
}

/** A site has a score for each tint, and an unused one for no tint. */
export const SCORES_PER_SITE = BEHAVIOURS.length + 1;

const PAGE_BYTES = 65_536;
/** Ships are looked for up to this period, and this far from where they were. */
const LONGEST_SHIP_PERIOD = 12;
const MOST_SHIFT = 12;
/** Beyond this period a spark could pass for a ship, so a ship must be seen again after a second period. */
const LONGEST_TRUSTED_PERIOD = 4;
/** More than the kernel reads around a site. */
const REGION_MARGIN = 64;
const SITES_BETWEEN_PAUSES = 256;

/** The four words of a frame's record. */
function recordOf(generation: number, generations: readonly number[], range: number): number[] {
  const reachAt = (period: number): number => {
    const isTrusted = period <= LONGEST_TRUSTED_PERIOD || generations.includes(2 * period);
    return isTrusted && period <= LONGEST_SHIP_PERIOD ? Math.min(period * range, MOST_SHIFT) : 0;
  };
  const secondLookAt = (period: number): number =>
    period > LONGEST_TRUSTED_PERIOD && reachAt(period) > 0 ? generations.indexOf(2 * period) : 0;
  const half = generation / 2;
  const reachAsSecondLook = generations.includes(half) && secondLookAt(half) > 0 ? 2 * reachAt(half) : 0;
  const reach = reachAt(generation);
  return [generation, reach, secondLookAt(generation), Math.max(reach, reachAsSecondLook)];
}

export class BehaviourKernel {
  readonly #memory = new WebAssembly.Memory({ initial: 1, maximum: 2 ** 15 });
  readonly #exports: Exports;
  /** The trees of each frame in turn, with the same number of layers for each. */
  #trees: Quadtree[] = [];
  #frames = 0;
  /** Dying cells must match, but are given no class. */
  #hasDyingStates = false;
  /** The first byte after the trees. */
  #end = 0;

  constructor() {
    const { exports } = new WebAssembly.Instance(moduleOf(BEHAVIOUR), { env: { memory: this.#memory } });
    this.#exports = exports as unknown as Exports;
  }

  #growTo(end: number): void {
    const missing = Math.ceil((end - this.#memory.buffer.byteLength) / PAGE_BYTES);
    try {
      if (missing > 0) this.#memory.grow(missing);
    } catch {
      throw new FarlifeError("memory", "there is not enough memory to colour so many cells by behaviour");
    }
  }

  #copyIn(array: Int32Array | Uint16Array): number {
    const start = this.#end;
    this.#end += array.byteLength;
    this.#growTo(this.#end);
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    new Uint8Array(this.#memory.buffer).set(bytes, start);
    return start;
  }

  #recordOfTree(index: number): Int32Array {
    const words: number = this.#exports.TREE_WORDS.value;
    return new Int32Array(this.#memory.buffer, this.#exports.TREES.value + index * words * 4, words);
  }

  /** `frames` begins with the present. `mostProbes` is for each site and frame: see assembly/behaviour/ships.ts. */
  load(frames: readonly Frame[], rule: Rule, mostProbes: number): void {
    const exports = this.#exports;
    const planes = Math.max(...frames.map(({ cells }) => cells.planes.length));
    this.#trees = frames.flatMap(({ cells }) => [
      cells.tree,
      ...Array.from({ length: planes }, (_, plane) => cells.planes[plane] ?? EMPTY_TREE),
    ]);
    this.#frames = frames.length;
    this.#hasDyingStates = rule.family.kind === "generations" || rule.family.kind === "larger";
    this.#end = exports.firstFreeByte();
    for (const [index, { nodes, leaves }] of this.#trees.entries()) {
      const addresses = [this.#copyIn(nodes), this.#copyIn(leaves)];
      this.#recordOfTree(index).set(addresses);
    }
    const generations = frames.map(({ generation }) => generation);
    const records = generations.flatMap((generation) => recordOf(generation, generations, rule.range));
    new Int32Array(this.#memory.buffer, exports.FRAMES.value).set(records);
    exports.setLayers(planes + 1);
    exports.setShipSearch(rule.grid === "hexagonal", mostProbes);
  }

  #enterRegion(region: Place["region"]): void {
    const side = 2 ** REGION_LEVEL + 2 * REGION_MARGIN;
    const margin = BigInt(REGION_MARGIN);
    const window = { x: region.x - margin, y: region.y - margin, scale: 0, width: side, height: side };
    for (const [index, tree] of this.#trees.entries()) {
      const squares = coverWindow(tree, window);
      const { level, x, y } = squares[0];
      const handles = [0, 1, 2, 3].map((quadrant) => squares[quadrant]?.handle ?? 0);
      this.#recordOfTree(index).set([level, x - REGION_MARGIN, y - REGION_MARGIN, ...handles], 2);
    }
  }

  /** Classes each site, and has `write` put its result of `bytes` bytes at an address. */
  async #classAll(
    places: readonly Place[],
    bytes: number,
    write: (to: number) => void,
    slicer: Slicer,
  ): Promise<void> {
    this.#growTo(this.#end + places.length * bytes);
    for (let site = 0; site < places.length; site++) {
      const { region, x, y } = places[site];
      if (site === 0 || region !== places[site - 1].region) this.#enterRegion(region);
      this.#exports.classSite(x, y, this.#frames, this.#hasDyingStates);
      write(this.#end + site * bytes);
      if (site % SITES_BETWEEN_PAUSES === 0) await slicer.pause();
    }
  }

  /** Each site's tints, row by row, where a pixel is smaller than a site. They are good until the next call. */
  async pixelsOf(places: readonly Place[], scale: number, slicer: Slicer): Promise<Uint8Array> {
    const bytes = 4 ** (SITE_LEVEL - scale);
    await this.#classAll(places, bytes, (to) => this.#exports.writePixels(to, scale), slicer);
    return new Uint8Array(this.#memory.buffer, this.#end, places.length * bytes);
  }

  /** Each site's scores. They are good until the next call. */
  async scoresOf(places: readonly Place[], slicer: Slicer): Promise<Float64Array> {
    await this.#classAll(places, SCORES_PER_SITE * 8, this.#exports.writeScores, slicer);
    return new Float64Array(this.#memory.buffer, this.#end, places.length * SCORES_PER_SITE);
  }
}
