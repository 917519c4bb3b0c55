/**
 * When a board jumps in layers (see assembly/hashlife/bits/streams.ts), which is far quicker on streams of gliders that
 * pass each other and several times slower on all else. At growing intervals, the nodes that plain jumps are at work on
 * are sampled. If many hold such streams, layers take over for as long as they keep ahead of the plain pace.
 */
import type { HashLifeExports, SquareStore } from "./square-store.ts";

interface LayerExports extends HashLifeExports {
  nodeInHand(level: number, pick: number): number;
  holdsStreams(node: number, level: number): boolean;
  jumpInLayers(rest: number, northbound: number, level: number, exponent: number): number;
}

/** Of a store whose cells are bits. */
export const layerExportsOf = (store: SquareStore): LayerExports => store.exports as LayerExports;

const FIRST_REVIEW_MS = 400;
const SAMPLES = 48;
const LEAST_SHARE = 1 / 6;
const SAMPLED_LEVEL = 8;
const SAMPLE_EFFORT = 600;
/** Layers that have lost are not tried again until this many times as much work has been done. */
const BACK_OFF = 16;

export class Layering {
  /** Whether the next jump should be in layers. */
  isOn = false;
  #workMs = 0;
  #reviewAtMs = FIRST_REVIEW_MS;
  #samples = 0;
  #streams = 0;
  /** Plain jumps, the latest counting most. */
  #plain = { ms: 0, generations: 0 };
  /** How far layers are ahead of the plain pace, with a start. */
  #leadMs = 0;

  get workMs(): number {
    return this.#workMs;
  }

  /** Returns false if a jump in layers should be given up. */
  noteWork(ms: number, isInLayers: boolean): boolean {
    this.#workMs += ms;
    if (isInLayers) this.#leadMs -= ms;
    else this.#plain.ms += ms;
    if (isInLayers && this.#leadMs < 0) this.stop();
    return this.isOn || !isInLayers;
  }

  stop(): void {
    this.isOn = false;
    this.#reviewAtMs = this.#workMs * BACK_OFF;
  }

  noteStart(generations: number): void {
    if (this.isOn) this.#leadMs += (generations * this.#plain.ms) / this.#plain.generations;
    else this.#plain = { ms: this.#plain.ms / 2, generations: this.#plain.generations / 2 + generations };
  }

  /** To be called in the middle of a plain jump. */
  review(store: SquareStore): void {
    if (this.isOn || this.#workMs < this.#reviewAtMs) return;
    const exports = layerExportsOf(store);
    const node = exports.nodeInHand(SAMPLED_LEVEL, this.#samples * 7919);
    exports.allow(SAMPLE_EFFORT);
    if (node !== 0 && exports.holdsStreams(node, SAMPLED_LEVEL)) this.#streams++;
    if (++this.#samples < SAMPLES) return;
    this.isOn = this.#streams >= SAMPLES * LEAST_SHARE;
    this.#samples = 0;
    this.#streams = 0;
    this.#reviewAtMs = this.#workMs * 3;
    this.#leadMs = this.#workMs;
  }
}
