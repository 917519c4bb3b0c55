/**
 * Spreads a zoomed-out picture over the whole range of shades, whatever the densities in it.
 *
 * Densities are measured in octaves: 0 is a full pixel, and -10 is one cell in 1,024. The darkest and the brightest
 * shade stand two standard deviations from the mean of the lit pixels. Those two ends move only when they are pushed
 * past some slack, so a pattern that oscillates leaves them alone, and one that grows moves them gradually.
 */
import type { Pattern } from "../pattern/pattern.ts";
import { LEAF_LEVEL } from "../pattern/quadtree.ts";
import { densitiesOf } from "../pattern/tree-measures.ts";
import { forEachInWindow, type PixelWindow } from "./draw.ts";
import { wordsOf } from "./words.ts";

const SLACK_OCTAVES = 0.4;
/** Densities that are nearly alike are not pulled apart, and are all bright. */
const LEAST_OCTAVES = 2;
/** `drawPattern` cannot tell densities below 1/256 apart. It matters once this share of the lit pixels are such. */
const TOO_SPARSE_SHARE = 1 / 4;
const FINE_STEPS_PER_OCTAVE = 12;

/** The density that a pixel's byte stands for. */
type OctavesOf = (byte: number) => number;

function countBytes(pixels: Uint8Array): Uint32Array {
  const counts = new Uint32Array(256);
  const words = wordsOf(pixels);
  for (let i = 0; i < words.length; i++) {
    const word = words[i];
    if (word === 0) continue;
    counts[word & 255]++;
    counts[(word >> 8) & 255]++;
    counts[(word >> 16) & 255]++;
    counts[word >>> 24]++;
  }
  counts[0] = 0;
  return counts;
}

function replaceBytes(pixels: Uint8Array, table: Uint8Array): void {
  const words = wordsOf(pixels);
  for (let i = 0; i < words.length; i++) {
    const word = words[i];
    if (word === 0) continue;
    const low = table[word & 255] | (table[(word >> 8) & 255] << 8);
    words[i] = low | (table[(word >> 16) & 255] << 16) | (table[word >>> 24] << 24);
  }
}

/** Draws `pixels` afresh on a logarithmic scale, where each pixel is a node of the tree. */
function drawFinely({ tree }: Pattern, window: PixelWindow, pixels: Uint8Array): OctavesOf {
  const { ofNode } = densitiesOf(tree);
  let densest = Number.MIN_VALUE;
  forEachInWindow(tree, window, (node) => (densest = Math.max(densest, ofNode[node])));
  pixels.fill(0);
  forEachInWindow(tree, window, (node, x, y) => {
    const steps = Math.round(FINE_STEPS_PER_OCTAVE * Math.log2(ofNode[node] / densest));
    pixels[y * window.width + x] = Math.max(1, 255 + steps);
  });
  return (byte) => Math.log2(densest) - 8 + (byte - 255) / FINE_STEPS_PER_OCTAVE;
}

const sum = (values: Uint32Array): number => values.reduce((total, value) => total + value, 0);

/** The ends that would suit these pixels best. */
function endsOf(counts: Uint32Array, octavesOf: OctavesOf): { low: number; high: number } {
  const lit = sum(counts);
  let mean = 0;
  let variance = 0;
  for (let byte = 1; byte < 256; byte++) mean += (counts[byte] / lit) * octavesOf(byte);
  for (let byte = 1; byte < 256; byte++) variance += (counts[byte] / lit) * (octavesOf(byte) - mean) ** 2;
  const high = Math.min(0, mean + 2 * Math.sqrt(variance));
  return { low: Math.min(high - LEAST_OCTAVES, mean - 2 * Math.sqrt(variance)), high };
}

const dragged = (end: number, to: number): number =>
  Math.max(to - SLACK_OCTAVES, Math.min(to + SLACK_OCTAVES, end));

/** Keep one for all the pictures of a board. */
export class Contrast {
  #ends: { low: number; high: number; scale: number } | null = null;

  /**
   * Changes what `drawPattern` drew, in place; its length is a multiple of four. `cellsInView` is asked only if the
   * picture is too sparse to be shaded as it is, and may refuse.
   */
  stretch(shades: Uint8Array, window: PixelWindow, cellsInView: () => Pattern | null): void {
    const { scale } = window;
    if (scale === 0) return;
    let octavesOf: OctavesOf = (shade) => Math.log2(shade / 255);
    let counts = countBytes(shades);
    const cells = scale > LEAF_LEVEL && counts[1] > TOO_SPARSE_SHARE * sum(counts) ? cellsInView() : null;
    if (cells && cells.tree.level > scale) {
      octavesOf = drawFinely(cells, window, shades);
      counts = countBytes(shades);
    }
    if (sum(counts) === 0) return;
    const wanted = endsOf(counts, octavesOf);
    const before = this.#ends?.scale === scale ? this.#ends : wanted;
    const low = dragged(before.low, wanted.low);
    const high = dragged(before.high, wanted.high);
    this.#ends = { low, high, scale };
    const table = new Uint8Array(256);
    for (let byte = 1; byte < 256; byte++) {
      const share = Math.max(0, Math.min(1, (octavesOf(byte) - low) / (high - low)));
      // A shade's colour follows its square root.
      table[byte] = 1 + 254 * share ** 2;
    }
    replaceBytes(shades, table);
  }
}
