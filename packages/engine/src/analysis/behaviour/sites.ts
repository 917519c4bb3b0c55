/**
 * Cuts what a window shows into sites, the squares of 64x64 cells that the kernel classes.
 *
 * What a square does next depends only on itself and the eight around it. So two squares with the same nine handles
 * are one site, and likewise at every level above. That makes a quadtree with shared subtrees, as a pattern's is:
 * a galaxy of 225 metapixels has little more to class than a few of them have.
 */
import { boxHolds, overlapOfBoxes, type Box } from "../../base/box.ts";
import { powerOfTwo } from "../../base/numbers.ts";
import type { Branches } from "../../pattern/quadtree.ts";
import { rootBox } from "../../pattern/tree-operations.ts";
import { TupleSet, withRoom } from "../../pattern/tuple-set.ts";

export const SITE_LEVEL = 6;
/** Within a square of this level, places are small integers. */
export const REGION_LEVEL = 24;

/** One of the places where a square stands: (x, y) from the corner of its region. */
export interface Place {
  readonly region: { readonly x: bigint; readonly y: bigint };
  readonly x: number;
  readonly y: number;
}

export interface Sites {
  /** Squares of every level are numbered together, from the root down. The sites come last. `levels` is not filled in. */
  readonly tree: Branches;
  readonly firstSite: number;
  /** A place for each site in turn. Those of one region are together. */
  readonly places: readonly Place[];
}

/** A square's key is the handles of its 3x3 block, row by row, and then a tag: 0, unless it may not be shared. */
const KEY_WORDS = 10;
const CENTRE = 4;
const TAG = 9;

function placeOfChild({ region, x, y }: Place, quadrant: number, level: number): Place {
  const column = quadrant & 1;
  const row = quadrant >> 1;
  if (level < REGION_LEVEL) return { region, x: x + (column << level), y: y + (row << level) };
  const side = powerOfTwo(level);
  return { region: { x: region.x + BigInt(column) * side, y: region.y + BigInt(row) * side }, x: 0, y: 0 };
}

/** The handle at a place in the 3x3 block around one quadrant of a square, whose key starts at `parent`. */
function handleAround(
  tree: Branches,
  keys: Int32Array,
  parent: number,
  quadrant: number,
  at: number,
): number {
  // Counted in children, from the corner of the parent's own block.
  const column = 1 + (quadrant & 1) + (at % 3);
  const row = 1 + (quadrant >> 1) + ((at / 3) | 0);
  return tree.nodes[keys[parent + (row >> 1) * 3 + (column >> 1)] * 4 + (row & 1) * 2 + (column & 1)];
}

/**
 * The sites of `tree` that touch `shown`. Only squares that lie wholly in `uniform` are shared: that is the part of
 * `shown` in which like surroundings mean a like future.
 */
export function findSites(tree: Branches, shown: Box, uniform: Box | null): Sites {
  const key = new Int32Array(KEY_WORDS);
  key[CENTRE] = tree.root;
  key[TAG] = 1;
  let squares = new TupleSet(KEY_WORDS);
  squares.intern(key);
  let places: Place[] = [{ region: tree, x: 0, y: 0 }];
  let nodes = new Int32Array(8);
  // The number of the first square of the level in hand.
  let first = 1;
  for (let level = tree.level - 1; level >= SITE_LEVEL; level--) {
    const keys = squares.items;
    const children = new TupleSet(KEY_WORDS);
    const childPlaces: Place[] = [];
    const firstChild = first + places.length;
    nodes = withRoom(nodes, firstChild * 4);
    for (let index = 0; index < places.length; index++) {
      const parent = (index + 1) * KEY_WORDS;
      for (let quadrant = 0; quadrant < 4; quadrant++) {
        if (handleAround(tree, keys, parent, quadrant, CENTRE) === 0) continue;
        const place = placeOfChild(places[index], quadrant, level);
        key[TAG] = 0;
        if (keys[parent + TAG] !== 0) {
          const { region, x, y } = place;
          const box = rootBox({ level, x: region.x + BigInt(x), y: region.y + BigInt(y) });
          if (!overlapOfBoxes(box, shown)) continue;
          if (!uniform || !boxHolds(uniform, box)) key[TAG] = children.size + 1;
        }
        for (let at = 0; at < TAG; at++) key[at] = handleAround(tree, keys, parent, quadrant, at);
        const child = children.intern(key);
        if (child > childPlaces.length) childPlaces.push(place);
        nodes[(first + index) * 4 + quadrant] = firstChild + child - 1;
      }
    }
    squares = children;
    places = childPlaces;
    first = firstChild;
  }
  const level = Math.max(tree.level, SITE_LEVEL);
  const levels = new Uint16Array(0);
  return { tree: { x: tree.x, y: tree.y, level, root: 1, nodes, levels }, firstSite: first, places };
}
