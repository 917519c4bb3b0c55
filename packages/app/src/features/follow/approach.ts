import { growBox, type Box, type Position } from "@farlife/engine";
import {
  clamp,
  fitCamera,
  panCamera,
  screenPointOf,
  type Camera,
  type ScreenPoint,
  type View,
} from "../../common/camera.ts";

/** How the camera comes to a thing that it is to follow. */
export interface Arrival {
  readonly animate: boolean;
  /** Zoom in if the thing is too small to make out. */
  readonly closeIn: boolean;
}

const DURATION_MS = 320;
/** From this zoom on, single cells can be told apart. */
const LEGIBLE_ZOOM = 2;
/** The ground shown around an object that the camera closes in on. */
const SURROUNDINGS = 24n;

/** The zoom at which to visit a box: the present one, if that shows it whole and legibly. */
export function zoomToVisit(box: Box, view: View): number {
  const { zoom } = view.camera;
  const isGood = zoom >= LEGIBLE_ZOOM && zoom <= fitCamera(growBox(box, SURROUNDINGS / 4n), view).zoom;
  return isGood ? zoom : fitCamera(growBox(box, SURROUNDINGS), view).zoom;
}

/** Slides a moving thing to the centre of the screen. It works in screen space, so the thing's speed is no matter. */
export class Approach {
  isOver = false;
  readonly #arrival: Arrival;
  readonly #box: Box | undefined;
  #start: { time: number; offset: ScreenPoint; zoom: number; finalZoom: number } | undefined;

  constructor(arrival: Arrival, box?: Box) {
    this.#arrival = arrival;
    this.#box = box;
  }

  cameraFor(view: View, position: Position): Partial<Camera> {
    const { width, height, camera } = view;
    const onScreen = screenPointOf(view, position);
    this.#start ??= {
      time: performance.now(),
      // What is far off the screen comes in from just beyond its edge.
      offset: {
        x: clamp(onScreen.x - width / 2, -width / 2, width / 2),
        y: clamp(onScreen.y - height / 2, -height / 2, height / 2),
      },
      zoom: camera.zoom,
      finalZoom: this.#arrival.closeIn && this.#box ? zoomToVisit(this.#box, view) : camera.zoom,
    };
    const { time, offset, zoom, finalZoom } = this.#start;
    const left = this.#arrival.animate ? Math.max(0, 1 - (performance.now() - time) / DURATION_MS) ** 3 : 0;
    this.isOver = left === 0;
    const isZooming = finalZoom !== zoom;
    const centred = { ...position, zoom: isZooming ? finalZoom + (zoom - finalZoom) * left : camera.zoom };
    const { x, y, fx, fy } = panCamera(centred, -offset.x * left, -offset.y * left, view.hex);
    // Unless it is ours to change, the zoom is left out, so that a wheel turned meanwhile is not undone.
    return isZooming ? { x, y, fx, fy, zoom: centred.zoom } : { x, y, fx, fy };
  }
}
