/**
 * Colours a window by behaviour. A copy of the cells in view is run a little way ahead, on the usual steppers, and
 * the kernel compares each distinct site with its own future. All limits count work and not time, so a slow machine
 * draws the same picture.
 */
import { boxHolds, growBox, overlapOfBoxes, type Box } from "../../base/box.ts";
import { powerOfTwo } from "../../base/numbers.ts";
import { Slicer } from "../../base/slices.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import { cellsOfWindow, reachOfWindow, snapWindow, type PixelWindow } from "../../raster/draw.ts";
import type { Rule } from "../../rule/rule.ts";
import { boardBox } from "../../rule/topology.ts";
import { createStepper } from "../../steppers/auto/create.ts";
import type { Driver } from "../../steppers/auto/driver.ts";
import { withoutMarksOrBoundary } from "../shapes/live-cells.ts";
import { copySites, sumSites } from "./draw.ts";
import { BehaviourKernel } from "./kernel.ts";
import { FARTHEST_LOOK, generationsWithin, lookAhead, squaresOf } from "./look-ahead.ts";
import { findSites, SITE_LEVEL } from "./sites.ts";

/** What is needed of a `Universe`. */
export interface BoardToClass {
  readonly rule: Rule;
  readonly generation: bigint;
  /** The cells in an area, and perhaps others. */
  cellsAround(area: Box): Pattern;
}

/** How much work a picture may take. */
export interface Effort {
  /** See `generationsWithin`. */
  readonly lookAhead: number;
  /** Probes for ships in each frame, shared among the sites. */
  readonly probes: number;
  /** A view with more distinct squares is not coloured. */
  readonly mostSquares: number;
}

/** For the frames of a running board. */
export const QUICK: Effort = { lookAhead: 2 ** 17, probes: 2 ** 13, mostSquares: 2 ** 18 };
/** For a paused board, and for exported pictures. */
export const THOROUGH: Effort = { lookAhead: 2 ** 21, probes: 2 ** 19, mostSquares: 2 ** 22 };

export interface Behaviours {
  readonly tints: Uint8Array<ArrayBuffer>;
  /** False if more effort would have looked further. */
  readonly isFinal: boolean;
}

const SITE_SIDE = powerOfTwo(SITE_LEVEL);
/** No site needs more probes than this, as each covers three cells of a row in three rows. */
const PROBES_FOR_ANY_SITE = 22 * 22;

/** The cells that can affect what the window shows, within the look ahead. */
function cellsWithinReach(board: BoardToClass, window: PixelWindow): { all: Pattern; area: Box } {
  const { topology, range } = board.rule;
  const near = growBox(reachOfWindow(window), SITE_SIDE + BigInt(FARTHEST_LOOK * range));
  // Across a seam, any edge is within reach.
  const crossesSeam = topology && topology.kind !== "plane" && !boxHolds(boardBox(topology), near);
  const area = crossesSeam ? boardBox(topology) : near;
  return { all: board.cellsAround(area), area };
}

/** The part of `shown` where a site's future depends only on the eight sites around it. */
function uniformPart(shown: Box, { topology, range }: Rule): Box | null {
  if (range > 1) return null;
  return topology ? overlapOfBoxes(shown, growBox(boardBox(topology), -SITE_SIDE)) : shown;
}

/** It keeps its steppers from one picture to the next. One picture must be finished before the next is begun. */
export class BehaviourDrawer {
  readonly #copy: Driver = createStepper("auto");
  readonly #kernel = new BehaviourKernel();

  /** The board is read at once, and may then change. Null if there is too much in view. */
  async draw(
    board: BoardToClass,
    window: PixelWindow,
    effort: Effort,
    signal?: AbortSignal,
  ): Promise<Behaviours | null> {
    const slicer = new Slicer(signal);
    const { rule, generation } = board;
    const { all, area } = cellsWithinReach(board, window);
    // Cropping costs as much as a frame, so a little excess is left alone.
    const fitsArea = !all.bounds || boxHolds(growBox(area, SITE_SIDE), all.bounds);
    const pattern = fitsArea ? all : all.crop(area);
    const squares = squaresOf(pattern);
    if (squares > effort.mostSquares) return null;
    if (pattern.tree.root === 0)
      return { tints: new Uint8Array(window.width * window.height), isFinal: true };

    const generations = generationsWithin(effort.lookAhead, squares);
    const future = await lookAhead(this.#copy, { pattern, rule, generation }, generations, slicer);
    const shown = all.tree.level > window.scale ? cellsOfWindow(snapWindow(window, all.tree)) : area;
    // Sites are cut from the tree that `drawPattern` would be given, so that their pixels line up.
    const sites = findSites(
      all.planes.length > 0 ? all.stateTree : all.tree,
      shown,
      uniformPart(shown, rule),
    );
    const probes = Math.min(Math.ceil(effort.probes / sites.places.length), PROBES_FOR_ANY_SITE);
    this.#kernel.load(
      [{ generation: 0, cells: withoutMarksOrBoundary(pattern, rule) }, ...future],
      rule,
      probes,
    );
    const tints =
      window.scale < SITE_LEVEL
        ? copySites(sites, await this.#kernel.pixelsOf(sites.places, window.scale, slicer), window)
        : sumSites(sites, await this.#kernel.scoresOf(sites.places, slicer), all, window);
    const isFinal = generations.length === generationsWithin(Infinity, 1).length;
    return { tints, isFinal: isFinal && probes === PROBES_FOR_ANY_SITE };
  }

  dispose(): void {
    this.#copy.dispose();
  }
}
