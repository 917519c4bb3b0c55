import { showRoute } from "../features/follow/route-layer.ts";
import type { EmbeddedViewer } from "./embedded-viewer.ts";

/** Draws the followed signal's route in a layer of its own, over `sibling`. */
export function showRouteIn(viewer: EmbeddedViewer, sibling: HTMLElement): void {
  const layer = document.createElement("div");
  sibling.after(layer);
  viewer.own(
    showRoute(viewer, layer, (key) => void viewer.attempt(() => viewer.worker.follow.takeFork(key))),
  );
}
