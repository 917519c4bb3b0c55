/** The stepper over the dense kernel: see assembly/dense/layout.ts for the layout and why it is fast. */
import type { Box } from "../../base/box.ts";
import { FarlifeError } from "../../base/errors.ts";
import type { Patch } from "../../pattern/patch.ts";
import { Pattern } from "../../pattern/pattern.ts";
import type { Quadtree } from "../../pattern/quadtree.ts";
import type { Topology } from "../../rule/rule.ts";
import { boardBox } from "../../rule/topology.ts";
import type { Scene } from "../../scene/scene.ts";
import { edgesHold, edgesOfBox, overlapOfEdges, type Edges } from "../edges.ts";
import { KEPT_BYTES, NEAR_LEVEL, OutOfRange, type Resources, type Stepper } from "../stepper.ts";
import { Team } from "../wasm/team.ts";
import { sameTable } from "../wasm/kernels.ts";
import type { Bitmaps } from "./bitmaps.ts";
import { edgesOfFrame, Growth, vectorsIn, type Frame } from "./frame.ts";
import { IslandSearch } from "./islands.ts";
import { DenseKernel } from "./kernel.ts";

/** Vectors stepped between two looks at the clock: about half a millisecond. */
const EFFORT = 400_000;
/** What a generation costs besides its vectors, in vectors. */
const OVERHEAD = 16;
/** Helpers are started when a frame has this many vectors, and this many steps of a vector are done or asked for. */
const SHARED_VECTORS = 16_384;
const LONG_WORK = 5_000_000;

/** The part of its allowance that it may use. Tiles then take over, and its memory is freed only some time later. */
const MEMORY_SHARE = 3 / 8;

/** A frame is made smaller when this share of it would do. */
const SNUG_SHARE = 0.75;
/** The generations between two reviews of the board double from the first of these to the second. */
const FIRST_REVIEW = 32;
const LONGEST_REVIEW = 256;
/** A tile sleeps if it is as it was this many generations ago. */
const SLEEP_PERIOD = 4;
/** Costs of a vector, counted in gates: a plane of ages; and what tiles spend besides the rule, on two states and on more. */
const AGE_GATES = 14;
const TILE_GATES = 30;
const PLANE_TILE_GATES = 170;
/** Tiles step their rims too. */
const TILE_RIMS = 1.3;

/** A search for islands is worth beginning with this many generations to go. */
const LONG_RUN = 2048n;
/** The steps of a vector that the first search may watch. Later ones may watch a share of the run so far. */
const FIRST_SEARCH = 2_000_000;
/** After a search, the board runs unwatched for this many times as long. */
const REST = 16;

/** A frame of no more than this is about 128 cells square. */
const SMALL_VECTORS = 128;

const ENDLESS: Edges = [-Infinity, -Infinity, Infinity, Infinity];
const NO_CELLS: Edges = [0, 0, 0, 0];

export class DenseStepper implements Stepper {
  tileSpeedUp = 0;
  readonly #maxBytes: number;
  readonly #team: Team;
  #kernel: DenseKernel | null = null;
  /** The cell from which places are counted. */
  #x = 0n;
  #y = 0n;
  #topology: Topology | null = null;
  #board = ENDLESS;
  /** Generations stepped since the load. */
  #age = 0;
  #growth!: Growth;
  #reviewAt = 0;
  #search: IslandSearch | null = null;
  /** The age at which the next search is due. */
  #searchAt = 0;
  /** Whether the cells kept within the frame through the whole of a long search. */
  #hasStayedPut = false;

  constructor({ maxBytes, threads }: Resources) {
    this.#maxBytes = maxBytes * MEMORY_SHARE;
    this.#team = new Team(threads);
  }

  get byteLength(): number {
    return this.#kernel?.byteLength ?? 0;
  }

  get mayJump(): boolean {
    return this.#search !== null || this.#isSmallAndConfined;
  }

  /** Such a board must repeat in the end, and until it does, HashLife would meet each of its squares only once. */
  get #isSmallAndConfined(): boolean {
    return !this.#topology && this.#hasStayedPut && vectorsIn(this.#kernel!.frame) <= SMALL_VECTORS;
  }

  load({ pattern, rule, generation }: Scene): void {
    const { tree, bounds } = pattern;
    if (tree.level > NEAR_LEVEL) throw new OutOfRange();
    const last = this.#kernel?.rule;
    if (last && (!sameTable(last, rule) || last.states !== rule.states || this.byteLength > KEPT_BYTES))
      this.dispose();
    this.#kernel ??= new DenseKernel(rule, this.#maxBytes, this.#team.size > 1);
    this.#x = tree.x;
    this.#y = tree.y;
    this.#topology = rule.topology;
    this.#board = this.#edgesOfBoard();
    this.#age = 0;
    this.#reviewAt = FIRST_REVIEW;
    this.#searchAt = 0;
    this.#hasStayedPut = false;
    this.tileSpeedUp = 0;
    const cells = bounds ? this.#edgesOf(bounds) : NO_CELLS;
    this.#growth = new Growth(cells, this.#board);
    this.#setFrame(this.#growth.frameFor(cells, 0), (bitmaps) => this.#add(bitmaps, pattern));
    this.#kernel.exports.setParity(Number(generation & 1n));
  }

  #edgesOf(box: Box): Edges {
    return edgesOfBox(box, this.#x, this.#y);
  }

  /** Infinite along an endless side. */
  #edgesOfBoard(): Edges {
    return this.#topology ? this.#edgesOf(boardBox(this.#topology)) : ENDLESS;
  }

  #setFrame(frame: Frame, paint?: (bitmaps: Bitmaps) => void): void {
    if (edgesOfFrame(frame).some((edge) => Math.abs(edge) > 2 ** NEAR_LEVEL)) throw new OutOfRange();
    this.#kernel!.setFrame(frame, this.#board, this.#topology, paint);
    this.#search = null;
  }

  #paint(bitmaps: Bitmaps, plane: number, tree: Quadtree, isAlive: boolean): void {
    this.#kernel!.paint(bitmaps, plane, tree, Number(tree.x - this.#x), Number(tree.y - this.#y), isAlive);
  }

  #add(bitmaps: Bitmaps, { tree, planes }: Pattern): void {
    [tree, ...planes].forEach((cells, plane) => this.#paint(bitmaps, plane, cells, true));
  }

  patch({ remove, add }: Patch): void {
    const kernel = this.#kernel!;
    for (const { bounds, tree } of [remove, add]) {
      const fits = !bounds || edgesHold(edgesOfFrame(kernel.frame), this.#edgesOf(bounds));
      if (!fits || tree.level > NEAR_LEVEL) throw new OutOfRange();
    }
    this.#endSearch();
    this.#searchAt = 0;
    this.#hasStayedPut = false;
    const bitmaps = kernel.toBitmaps();
    for (let plane = 0; plane < kernel.planes; plane++) {
      this.#paint(bitmaps, plane, remove.tree, false);
      this.#paint(bitmaps, plane, add.tree, false);
    }
    this.#add(bitmaps, add);
    kernel.fromBitmaps(bitmaps);
  }

  advance(generations: bigint, deadline: number): bigint {
    let done = 0n;
    try {
      do {
        const wasSearching = this.#search !== null;
        done += this.#advanceOnce(generations - done);
        // Another stepper may be waiting for this news.
        if (wasSearching && !this.#search) break;
      } while (done < generations && performance.now() < deadline);
    } catch (error) {
      if (done === 0n || !(error instanceof FarlifeError)) throw error;
    }
    return done;
  }

  #advanceOnce(generations: bigint): bigint {
    const kernel = this.#kernel!;
    const vectors = vectorsIn(kernel.frame) + OVERHEAD;
    const most = Math.ceil(EFFORT / vectors);
    this.#startHelpersIfDue(vectors, generations);
    if (!this.#search && !this.#topology && generations >= LONG_RUN && this.#age >= this.#searchAt) {
      const allowance = Math.max(FIRST_SEARCH / vectors, this.#age / REST);
      this.#search = new IslandSearch(kernel, Math.min(allowance, Number(generations) / 4));
    }
    if (this.#search) return this.#advanceSearch(this.#search, generations, most);

    const isReviewDue = this.#age >= this.#reviewAt && generations >= SLEEP_PERIOD;
    const done = isReviewDue ? this.#review(most) : this.#run(Math.min(Number(generations), most));
    if (done === 0) this.#setFrame(this.#growth.widerFrameFor(kernel.extent()!, this.#age));
    this.#age += done;
    return BigInt(done);
  }

  /** Returns the generations that it did, which are fewer if the cells reach the edge of the frame. */
  #run(generations: number): number {
    return this.#kernel!.exports.run(generations, this.#team.working);
  }

  #advanceSearch(search: IslandSearch, generations: bigint, most: number): bigint {
    const done = search.hasFailed ? 0n : search.advance(generations, most, this.#team.working);
    if (!search.hasFailed) return done;
    this.#age += search.watched;
    this.#searchAt = this.#age * 2 + Math.max(search.watched * REST, Number(LONG_RUN));
    this.#hasStayedPut = !search.hasReachedEdge && search.watched >= LONG_RUN;
    this.#endSearch();
    return done;
  }

  #endSearch(): void {
    this.#search = null;
    this.#kernel!.heldBytes = 0;
  }

  #startHelpersIfDue(vectors: number, generations: bigint): void {
    if (!this.#team.hasIdleHelpers || vectors < SHARED_VECTORS) return;
    if (vectors * (this.#age + Number(generations)) >= LONG_WORK)
      this.#team.startHelpers(this.#kernel!.parts);
  }

  /** Shrinks a frame that is too large, and goes on by a few generations to see how much of it tiles would step. */
  #review(leastInterval: number): number {
    const kernel = this.#kernel!;
    const { exports } = kernel;
    this.#reviewAt = this.#age + Math.max(leastInterval, Math.min(this.#age * 2, LONGEST_REVIEW));
    const snug = this.#growth.frameFor(kernel.extent() ?? NO_CELLS, this.#age);
    if (vectorsIn(snug) < vectorsIn(kernel.frame) * SNUG_SHARE) this.#setFrame(snug);

    exports.copyBoard(kernel.scratch);
    const done = this.#run(SLEEP_PERIOD);
    if (done < SLEEP_PERIOD) return done;
    const ageGates = (kernel.planes - 1) * AGE_GATES;
    const tileGates =
      kernel.gates * TILE_RIMS + (kernel.planes > 1 ? PLANE_TILE_GATES + ageGates * 2 : TILE_GATES);
    const { width, height } = kernel.frame;
    this.tileSpeedUp = (width * height * (kernel.gates + ageGates)) / (exports.changedArea() * tileGates);
    return done;
  }

  snapshot(area?: Box): Pattern {
    const kernel = this.#kernel!;
    const cells = overlapOfEdges(edgesOfFrame(kernel.frame), area ? this.#edgesOf(area) : ENDLESS);
    if (!cells) return Pattern.empty;
    const bitmaps = kernel.toBitmaps();
    const [tree, ...planes] = Array.from({ length: kernel.planes }, (_, plane) =>
      bitmaps.treeOf(plane, cells, this.#x, this.#y),
    );
    return Pattern.fromTree(tree, planes);
  }

  population(): bigint {
    return BigInt(this.#kernel!.exports.population());
  }

  dispose(): void {
    if (this.#kernel) this.#team.dismissHelpers(this.#kernel.exports);
    this.#kernel = null;
  }
}
