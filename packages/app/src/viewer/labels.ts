import type { Label } from "@farlife/engine";
import { autorun } from "mobx";
import { HOME, toScreen, type View } from "../common/camera.ts";
import { drifted, shifted } from "./directions.ts";
import type { Director } from "./director.ts";

const MOST_SHOWN = 300;
/** A label grows with the zoom, up to this many times its size, and is no use below this many pixels. */
const SIZE = { mostScale: 1.5, leastPixels: 5 };
/** A label whose middle is this far off the screen may still reach onto it. */
const OVERHANG_PIXELS = 300;
const STYLE =
  "position:absolute;translate:-50% -50%;white-space:pre;text-align:center;line-height:1.15;pointer-events:none;" +
  "color:var(--accent);text-shadow:0 0 2px var(--board),0 0 2px var(--board),0 0 4px var(--board);";

/** Null if it does not show. */
function styleOf(label: Label, view: View, generation: bigint): string | null {
  const { zooms, generations, drift } = label;
  const zoom = 2 ** view.camera.zoom;
  const size = label.size * (label.isSizeFixed ? 1 : Math.min(SIZE.mostScale, zoom / label.zoom));
  if (size < SIZE.leastPixels || zoom < zooms[0] || zoom > zooms[1]) return null;
  if (generation < generations[0] || generation > generations[1]) return null;
  const start = shifted(HOME, label.x + 0.5, label.y + 0.5);
  const place = drift ? drifted(start, drift, generation - BigInt(Math.floor(generations[0]))) : start;
  const { x, y } = toScreen(view, place.x, place.y, place.fx, place.fy);
  if (Math.max(-x, x - view.width, -y, y - view.height) > OVERHANG_PIXELS) return null;
  return `${STYLE}left:${x}px;top:${y}px;font-size:${size}px`;
}

/** Keeps a script's labels in `layer`, which covers the board, as plain text. Returns a function that stops it. */
export function showLabels(director: Director, layer: HTMLElement): () => void {
  const { viewer } = director;
  return autorun(() => {
    let shown = 0;
    for (const label of director.directions.labels ?? []) {
      const style = shown < MOST_SHOWN && styleOf(label, viewer.camera.view, viewer.board.generation);
      if (!style) continue;
      const span = (layer.children[shown++] ??
        layer.appendChild(document.createElement("span"))) as HTMLElement;
      if (span.textContent !== label.text) span.textContent = label.text;
      span.style.cssText = style;
    }
    while (layer.children.length > shown) layer.lastChild!.remove();
  });
}
