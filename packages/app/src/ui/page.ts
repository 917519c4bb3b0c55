import { THEMES } from "@farlife/engine";
import { html, render } from "lit-html";
import { autorun } from "mobx";
import type { Stores } from "../app/app.ts";
import { cssRgb } from "../common/drawing.ts";
import { busyBar, noBoard, notices, tasks } from "./messages.ts";
import { mountDialog, mountPanel } from "./sheets.ts";
import * as stage from "./stage.ts";
import { statePicker } from "./state-picker.ts";
import { swallowStrayClicks } from "./stray-clicks.ts";
import { timeline } from "./timeline.ts";
import { mountTooltips } from "./tooltips.ts";
import { topBar } from "./top-bar.ts";
import { playControls, readouts } from "./transport.ts";

type PageStores = Stores<
  | "board"
  | "camera"
  | "playback"
  | "tasks"
  | "settings"
  | "appearance"
  | "notices"
  | "ui"
  | "commands"
  | "tools"
  | "opening"
  | "files"
>;

const SKELETON = html`<header class="top-bar"></header>
  <main>
    <div class="stage">
      <canvas
        tabindex="0"
        role="application"
        aria-label="The board. Press K to draw with the keyboard, and question mark for all the keys."
      ></canvas>
      <div class="overlays"></div>
      <div class="heading">
        <div class="pattern-title"></div>
        <div class="context"></div>
      </div>
      <div class="states"></div>
      <div class="position"></div>
      <div class="corner">
        <div class="heat"></div>
        <div class="zoom"></div>
      </div>
      <div class="busy"></div>
      <div class="faults"></div>
      <div class="messages">
        <div class="tasks"></div>
        <div class="notices" aria-live="polite"></div>
      </div>
    </div>
    <div class="guide"></div>
    <section class="panel" aria-labelledby="panel-title" hidden></section>
  </main>
  <footer class="transport">
    <div class="play-controls"></div>
    <div class="timeline"></div>
    <div class="readouts whole-or-not"></div>
  </footer>
  <input id="file-input" type="file" multiple hidden />
  <dialog aria-labelledby="dialog-title"><div class="sheet"></div></dialog>`;

/** Each part is rendered by itself, so that a new frame touches only the figures. */
const PARTS: Record<string, (stores: PageStores) => unknown> = {
  ".top-bar": topBar,
  ".overlays": (stores) => [
    stage.border(stores),
    stage.cellOutline(stores),
    stores.ui.slots.overlay.map((overlay) => overlay()),
  ],
  ".pattern-title": stage.patternTitle,
  ".context": (stores) => [stores.ui.slots.context.map((chip) => chip()), stage.cursorHint(stores)],
  ".guide": ({ ui }) => ui.slots.guide.map((guide) => guide()),
  ".states": statePicker,
  ".position": stage.position,
  ".heat": (stores) => [stores.ui.slots.legend.map((legend) => legend()), stage.heatLegend(stores)],
  ".zoom": stage.zoomButtons,
  ".faults": noBoard,
  ".busy": busyBar,
  ".tasks": tasks,
  ".notices": notices,
  ".play-controls": playControls,
  ".timeline": timeline,
  ".readouts": readouts,
};

/** What floats over the board goes with the board, whose rule may have chosen another ground than the theme's. */
function followTheme(stores: PageStores, stageElement: HTMLElement): void {
  const { settings } = stores;
  const root = document.documentElement;
  const setTheme = (element: HTMLElement, isDark: boolean): void => {
    const name = isDark ? "dark" : "light";
    element.dataset.theme = name;
    element.style.setProperty("--board", cssRgb(THEMES[name].dead));
    element.style.setProperty("--cell", cssRgb(THEMES[name].live));
  };
  autorun(() => {
    setTheme(root, settings.dark);
    setTheme(stageElement, stores.appearance.look.isDark);
    root.classList.toggle("still", settings.reducedMotion);
  });
}

/** Browsers ring a focused canvas or panel as soon as any key is pressed. Only someone who tabbed to it needs that. */
function markTabbedTo(body: HTMLElement): void {
  body.addEventListener(
    "keyup",
    ({ key, target }) => key === "Tab" && (target as Element).classList.add("tabbed-to"),
  );
  for (const type of ["focusout", "pointerdown"])
    body.addEventListener(type, ({ target }) => (target as Element).classList.remove("tabbed-to"));
}

/** Builds the page, and returns the board's canvas. */
export function mountPage(stores: PageStores, body: HTMLElement): HTMLCanvasElement {
  body.querySelector(".awaiting-script")!.remove();
  render(SKELETON, body);
  followTheme(stores, body.querySelector(".stage")!);
  const canvas = body.querySelector("canvas")!;
  swallowStrayClicks(canvas);
  const parts = Object.entries(PARTS).map(([selector, template]) => ({
    element: body.querySelector<HTMLElement>(selector)!,
    template,
  }));
  for (const { element, template } of parts) autorun(() => render(template(stores), element));
  mountPanel(stores, body.querySelector(".panel")!);
  mountDialog(stores, body.querySelector("dialog")!, body.querySelector(".messages")!);
  mountTooltips(body);
  const cards = body.querySelector<HTMLElement>(".context")!;
  stores.camera.measureCover = () =>
    cards.offsetHeight > 0 ? cards.getBoundingClientRect().bottom - canvas.getBoundingClientRect().top : 0;
  markTabbedTo(body);

  // The first board would replace whatever was done before it came.
  autorun(() => {
    for (const part of body.querySelectorAll<HTMLElement>(".top-bar, .stage > canvas, .corner, .transport"))
      part.inert = !stores.opening.started;
  });
  autorun(() => {
    canvas.style.cursor = stores.tools.current.cursor;
  });
  autorun(() => {
    canvas.ariaBusy = String(stores.camera.awaitsPicture);
    canvas.dataset.opened = String(stores.files.opened);
  });
  autorun(() => {
    const { name } = stores.board.info;
    document.title = name ? `${name.slice(0, 100)} · Farlife` : "Farlife";
  });
  return canvas;
}
