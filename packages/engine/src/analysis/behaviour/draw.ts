/** Puts the sites' results together into the tints of a window, on the pixels that `drawPattern` lights. */
import type { Pattern } from "../../pattern/pattern.ts";
import { drawPattern, forEachInWindow, type PixelWindow } from "../../raster/draw.ts";
import { SCORES_PER_SITE } from "./kernel.ts";
import { SITE_LEVEL, type Sites } from "./sites.ts";

/** Where a pixel is smaller than a site, each site's own pixels are copied to every place where it stands. */
export function copySites(sites: Sites, ofSites: Uint8Array, window: PixelWindow): Uint8Array<ArrayBuffer> {
  const { scale, width, height } = window;
  const tints = new Uint8Array(width * height);
  const source = new DataView(ofSites.buffer, ofSites.byteOffset);
  const target = new DataView(tints.buffer);
  const side = 1 << (SITE_LEVEL - scale);
  const copySite = (site: number, left: number, top: number): void => {
    const firstColumn = Math.max(0, -left);
    const endColumn = Math.min(side, width - left);
    for (let row = Math.max(0, -top); row < side && top + row < height; row++) {
      const from = ((site - sites.firstSite) * side + row) * side;
      const to = (top + row) * width + left;
      let column = firstColumn;
      for (; column + 4 <= endColumn; column += 4)
        target.setInt32(to + column, source.getInt32(from + column, true), true);
      for (; column < endColumn; column++) tints[to + column] = ofSites[from + column];
    }
  };
  forEachInWindow(sites.tree, window, copySite, SITE_LEVEL);
  return tints;
}

/** The tint with the highest score in each square, from the scores of the sites in it. */
function bestTints({ tree, firstSite, places }: Sites, ofSites: Float64Array): Uint8Array {
  const best = new Uint8Array(firstSite + places.length);
  const scores = new Float64Array(best.length * SCORES_PER_SITE);
  scores.set(ofSites, firstSite * SCORES_PER_SITE);
  for (let square = best.length - 1; square > 0; square--) {
    const own = square * SCORES_PER_SITE;
    for (let quadrant = 0; square < firstSite && quadrant < 4; quadrant++) {
      const child = tree.nodes[square * 4 + quadrant] * SCORES_PER_SITE;
      for (let tint = 1; child !== 0 && tint < SCORES_PER_SITE; tint++)
        scores[own + tint] += scores[child + tint];
    }
    for (let tint = 1; tint < SCORES_PER_SITE; tint++)
      if (scores[own + tint] > 0 && scores[own + tint] >= scores[own + best[square]]) best[square] = tint;
  }
  return best;
}

/** Where a pixel is a site or more. */
export function sumSites(
  sites: Sites,
  ofSites: Float64Array,
  cells: Pattern,
  window: PixelWindow,
): Uint8Array<ArrayBuffer> {
  const best = bestTints(sites, ofSites);
  if (sites.tree.level <= window.scale)
    return drawPattern(cells, window).map((shade) => shade && best[sites.tree.root]);
  const tints = new Uint8Array(window.width * window.height);
  forEachInWindow(sites.tree, window, (square, x, y) => {
    tints[y * window.width + x] = best[square];
  });
  return tints;
}
