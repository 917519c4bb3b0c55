import { lookOf, recoloured, type Look } from "@farlife/engine";
import { autorun, compareStructural, computed, observable, reaction } from "mobx";
import { Clock } from "../board/clock.ts";
import { FlatBrush } from "../board/flat-brush.ts";
import { layOut } from "../board/surface.ts";
import { styleOfRect } from "../common/camera.ts";
import { cssRgb } from "../common/drawing.ts";
import type { EmbeddedViewer } from "./embedded-viewer.ts";

/** For a viewer that is hidden, and so has no size. */
const USUAL_SIZE = { width: 480, height: 280 };
/** Finer pixels than this cost memory and show nothing more. */
const MOST_DENSITY = 2;

/** Returns a function that gives the board's colours. */
export function watchLook(viewer: EmbeddedViewer): () => Look {
  const media = matchMedia("(prefers-color-scheme: dark)");
  const prefersDark = observable.box(media.matches);
  media.onchange = () => prefersDark.set(media.matches);
  viewer.own(() => (media.onchange = null));
  const look = computed(
    () => {
      const { theme = prefersDark.get() ? "dark" : "light", colours } = viewer.directions;
      return recoloured(lookOf(viewer.board.ruleData, theme === "dark"), colours);
    },
    { equals: compareStructural },
  );
  return () => look.get();
}

/** Keeps the board drawn. It is a plain canvas, because a page may have only a few WebGL contexts. */
export function paintCanvas(
  viewer: EmbeddedViewer,
  frame: HTMLElement,
  canvas: HTMLCanvasElement,
  edge: HTMLElement,
  look: () => Look,
): void {
  const { board, camera } = viewer;
  const context = canvas.getContext("2d");
  if (!context) return void (viewer.fault = "The board cannot be drawn: this browser allows no canvas.");
  const brush = new FlatBrush(context);

  // Off the screen, the stage is laid out but its contents are not.
  const stage = canvas.parentElement!;
  const measure = (): void => {
    const { clientWidth: width, clientHeight: height } = stage;
    if (width > 0 && height > 0) viewer.resize({ width, height });
  };
  camera.resize(USUAL_SIZE);
  const sizes = new ResizeObserver(measure);
  sizes.observe(stage);

  const draw = (): boolean => {
    if (!viewer.isOpen) return false;
    // Dozens of viewers may lie off the screen, and there a coarse picture will do.
    const density = Math.min(devicePixelRatio, viewer.isSeen ? MOST_DENSITY : 1);
    const layout = layOut(camera.view, board.picture, density, viewer.directions.grid ?? false);
    const [width, height] = layout.size.map(Math.round);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    brush.draw(layout, 1);
    edge.hidden = !board.border;
    if (board.border) edge.style.cssText = styleOfRect(camera.rectOf(board.border.box));
    return false;
  };
  const clock = new Clock(draw);

  viewer.own(
    autorun(() => {
      frame.classList.toggle("dark", look().isDark);
      frame.style.setProperty("--board", cssRgb(look().dead));
      brush.setColours(look(), look().live);
    }),
    reaction(
      () => [board.picture, camera.view, look(), viewer.directions, viewer.isSeen],
      () => clock.wake(),
    ),
    // A script may resize the element, and the pattern is framed before the observer would tell of that.
    reaction(() => viewer.directions, measure),
    // The first picture is there by the time that `ready` says so.
    reaction(() => viewer.isOpen, draw),
    () => {
      sizes.disconnect();
      viewer.isOpen = false;
      canvas.width = 0;
      canvas.height = 0;
    },
  );
}
