/**
 * The plain statement of the idea: keep the live cells and nothing else.
 *
 * Each generation, every live cell signs the nine cells around it in a hash table, each with the bit that it
 * is worth in that cell's 3x3 block. The table then holds every cell that could be alive next, once, with its
 * index into the rule. A slot is three integers: x, y, and that index, which is 0 only in a free slot.
 *
 *     1   2   4
 *     8  16  32      What the live cell in the middle adds to each cell around it, and to itself.
 *    64 128 256
 */
import { Pattern } from "../../pattern/pattern.ts";
import { forEachLeaf, LEAF_SIDE } from "../../pattern/quadtree.ts";
import { RunCollector } from "../../pattern/run-collector.ts";
import { withRoom } from "../../pattern/tuple-set.ts";
import { steppingTable } from "../../rule/background.ts";
import type { Scene } from "../../scene/scene.ts";
import {
  NEAR_GENERATIONS,
  NEAR_LEVEL,
  outOfMemory,
  OutOfRange,
  type Resources,
  type Stepper,
} from "../stepper.ts";

const SLOT = 3;
const SMALLEST_TABLE = 256;
/** The table has at least this many slots for each one in use, so that most probes hit at once. */
const SPARSENESS = 3;
/** Live cells that sign between two looks at the clock. */
const BATCH = 16_384;

export class CellStepper implements Stepper {
  readonly #maxBytes: number;
  #loaded!: Scene;
  #tables!: Uint8Array[];
  /** Generations since the load. */
  #age = 0;
  /** x and y of each live cell, from the corner of the loaded tree. */
  #live = new Int32Array(64);
  #count = 0;
  #slots = new Int32Array(SMALLEST_TABLE * SLOT);
  /** The slots in use, in the order in which they were first signed. */
  #used = new Int32Array(SMALLEST_TABLE / 2);
  /** How far the generation in hand has got: live cells that have signed, and slots in use. */
  #signed = 0;
  #candidates = 0;

  constructor({ maxBytes }: Resources) {
    this.#maxBytes = maxBytes;
  }

  get byteLength(): number {
    return this.#live.byteLength + this.#slots.byteLength + this.#used.byteLength;
  }

  load(scene: Scene): void {
    const { tree, population } = scene.pattern;
    if (tree.level > NEAR_LEVEL) throw new OutOfRange();
    if (population * 8n > this.#maxBytes) throw outOfMemory();
    const live = withRoom(this.#live, Number(population) * 2);
    this.#live = live;
    let end = 0;
    forEachLeaf(tree, (leaf, column, row) => {
      for (let y = 0; y < LEAF_SIDE; y++) {
        for (let bits = tree.leaves[leaf * LEAF_SIDE + y]; bits !== 0; bits &= bits - 1) {
          live[end++] = column * LEAF_SIDE + 31 - Math.clz32(bits & -bits);
          live[end++] = row * LEAF_SIDE + y;
        }
      }
    });
    this.#count = end / 2;
    this.#loaded = scene;
    this.#age = 0;
    const parity = scene.generation % 2n === 0n ? 0 : 1;
    this.#tables = [steppingTable(scene.rule, parity), steppingTable(scene.rule, parity ? 0 : 1)];
    if (this.#signed > 0) this.#resize(SMALLEST_TABLE);
  }

  advance(generations: bigint, deadline: number): bigint {
    if (this.#count === 0) return generations;
    if (this.#age === NEAR_GENERATIONS) {
      const generation = this.#loaded.generation + BigInt(this.#age);
      this.load({ ...this.#loaded, pattern: this.snapshot(), generation });
    }
    const wanted = Math.min(Number(generations), NEAR_GENERATIONS - this.#age);
    let done = 0;
    while (done < wanted && this.#count > 0) {
      if (!this.#sign()) {
        const larger = (this.#slots.length / SLOT) * 2;
        if (larger * (SLOT * 4 + 2) + this.#live.byteLength <= this.#maxBytes) this.#resize(larger);
        else if (done === 0) throw outOfMemory();
        else break;
      } else if (this.#signed === this.#count) {
        this.#judge();
        done++;
      }
      if (performance.now() >= deadline) break;
    }
    return BigInt(done);
  }

  /** Lets the next batch of live cells sign. False means that the table is too full. */
  #sign(): boolean {
    const live = this.#live;
    const slots = this.#slots;
    const used = this.#used;
    const size = slots.length / SLOT;
    const shift = Math.clz32(size) + 1;
    const end = Math.min(this.#count, this.#signed + BATCH);
    let candidates = this.#candidates;
    let cell = this.#signed;
    for (; cell < end && candidates * SPARSENESS <= size; cell++) {
      const liveX = live[cell * 2];
      const liveY = live[cell * 2 + 1];
      // To its north-west neighbour, a cell is the south-east one, which is worth 1.
      let worth = 1;
      for (let y = liveY - 1; y <= liveY + 1; y++) {
        for (let x = liveX - 1; x <= liveX + 1; x++, worth <<= 1) {
          let at = ((Math.imul(x, 0x9e3779b1) + Math.imul(y, 0x6a09e667)) >>> shift) * SLOT;
          while (slots[at + 2] !== 0 && (slots[at] !== x || slots[at + 1] !== y)) {
            at = at + SLOT === slots.length ? 0 : at + SLOT;
          }
          used[candidates] = at;
          candidates += Number(slots[at + 2] === 0);
          slots[at] = x;
          slots[at + 1] = y;
          slots[at + 2] |= worth;
        }
      }
    }
    this.#signed = cell;
    this.#candidates = candidates;
    return cell === end;
  }

  /** Keeps the candidates that the rule makes alive, and empties the table. */
  #judge(): void {
    const slots = this.#slots;
    const used = this.#used;
    const table = this.#tables[this.#age++ & 1];
    const live = withRoom(this.#live, this.#candidates * 2 + 2);
    this.#live = live;
    let end = 0;
    for (let candidate = 0, count = this.#candidates; candidate < count; candidate++) {
      const at = used[candidate];
      live[end] = slots[at];
      live[end + 1] = slots[at + 1];
      end += table[slots[at + 2]] * 2;
      slots[at + 2] = 0;
    }
    this.#count = end / 2;
    const size = slots.length / SLOT;
    if (size > SMALLEST_TABLE && this.#candidates * SPARSENESS * 4 < size) this.#resize(size / 2);
    this.#signed = 0;
    this.#candidates = 0;
  }

  /** Starts the generation again with an empty table of `size` slots. */
  #resize(size: number): void {
    this.#slots = new Int32Array(size * SLOT);
    this.#used = new Int32Array(size / 2);
    this.#signed = 0;
    this.#candidates = 0;
  }

  snapshot(): Pattern {
    const collector = new RunCollector();
    for (let at = 0; at < this.#count * 2; at += 2) collector.addRun(this.#live[at], this.#live[at + 1]);
    const tree = collector.finish();
    const origin = this.#loaded.pattern.tree;
    return Pattern.fromTree({ ...tree, x: tree.x + origin.x, y: tree.y + origin.y });
  }

  population(): bigint {
    return BigInt(this.#count);
  }
}
