/** What floats over the canvas. */
import { heatColour, trailLength } from "@farlife/engine";
import { html, nothing, type TemplateResult } from "lit-html";
import type { Stores } from "../app/app.ts";
import { styleOfRect } from "../common/camera.ts";
import { cssRgb } from "../common/drawing.ts";
import { counted, lastDigits, shortNumber } from "../common/numbers.ts";
import { commandButton, keepFocus, showExact } from "./controls.ts";

const SCALE_BAR_MAX_PIXELS = 120;
const COORDINATE_DIGITS = 10;
const LEGEND_STOPS = 16;
/** The cell under the pointer is outlined from this zoom on. */
const OUTLINE_ZOOM = 2.5;
const SQUARE = "M-1-1H1V1H-1z";
const HEXAGON = "M0-1.155 1-.577V.577L0 1.155-1 .577V-.577z";

export function border({ board, camera }: Stores<"board" | "camera">): unknown {
  if (!board.border) return nothing;
  const kind = board.border.joined ? "joined" : "dead";
  return html`<div
    class="border ${kind}"
    data-testid="border"
    .style=${styleOfRect(camera.rectOf(board.border.box))}
  ></div>`;
}

export function cellOutline({ camera, tools }: Stores<"camera" | "tools">): unknown {
  const { pointer, current } = tools;
  const cursor = tools.cursor ?? tools.pinned;
  const isAiming = cursor || current.needsCells;
  if (!pointer || !isAiming || (!cursor && camera.value.zoom < OUTLINE_ZOOM)) return nothing;
  const { x, y } = camera.centreOfCell(pointer.x, pointer.y);
  const side = 2 ** Math.max(OUTLINE_ZOOM, camera.value.zoom);
  return html`<svg
    class="cell-outline ${cursor ? "keyboard" : "mouse"}"
    viewBox="-1 -1 2 2"
    aria-hidden="true"
    .style=${`left:${x - side / 2}px;top:${y - side / 2}px;width:${side}px;height:${side}px`}
  >
    <path d=${camera.size.hex ? HEXAGON : SQUARE}></path>
  </svg>`;
}

/** The longest bar that fits and stands for 1, 2 or 5 times a power of ten cells. */
function scaleBar(zoom: number): { cells: bigint; pixels: number } {
  const decades = Math.max(0, Math.log10(SCALE_BAR_MAX_PIXELS) - zoom * Math.log10(2));
  const power = Math.floor(decades);
  const leading = [5, 2].find((digit) => Math.log10(digit) <= decades - power) ?? 1;
  return {
    cells: BigInt(leading) * 10n ** BigInt(power),
    pixels: leading * 10 ** (power + zoom * Math.log10(2)),
  };
}

const coordinate = (value: bigint): string =>
  shortNumber(value, COORDINATE_DIGITS) + lastDigits(value, COORDINATE_DIGITS);

export function position(stores: Stores<"camera" | "notices" | "ui" | "tools">): TemplateResult {
  const { x, y, fx, fy, zoom } = stores.camera.value;
  const { cells, pixels } = scaleBar(zoom);
  const { aim, pointer } = stores.tools;
  const show = (): void => showExact(stores, "The centre of the view", { x, y });
  return html`<div class="scale" data-testid="scale" data-camera=${[x, y, fx, fy, zoom].join(" ")}>
      <span>${counted(cells, "cell").replace(".000×", "×")}</span>
      <i .style=${`width:${pixels}px`}></i>
    </div>
    <button
      type="button"
      class="coordinates"
      data-testid="coordinates"
      data-value="${aim.x},${aim.y}"
      data-tip="Show every digit of the centre"
      @mousedown=${keepFocus}
      @click=${show}
    >
      <span><small>${pointer ? "x" : "centre x"}</small> ${coordinate(aim.x)}</span>
      <span><small>y</small> ${coordinate(aim.y)}</span>
    </button>`;
}

export function heatLegend({
  board,
  commands,
  appearance,
  settings,
}: Stores<"board" | "settings" | "appearance" | "commands">): unknown {
  const { look } = appearance;
  if (!settings.heatmap.get()) return nothing;
  if (board.heat === "too much") return html`<div class="legend" role="status">Zoom in for heat</div>`;
  if (board.heat === "pending") return html`<div class="legend" role="status">Working out the heat…</div>`;
  const decay = settings.heatDecay.get();
  const trail = trailLength(decay);
  const heatByAge = [255];
  while (heatByAge.length <= trail) heatByAge.push(Math.floor(heatByAge.at(-1)! * decay));
  const colours = Array.from({ length: LEGEND_STOPS + 1 }, (_, stop) => {
    const age = 1 + Math.round((stop / LEGEND_STOPS) * (trail - 1));
    return cssRgb(heatColour(look, heatByAge[age]));
  });
  return html`<button
    type="button"
    class="legend"
    data-testid="heat-legend"
    data-tip="Change the trail's length"
    @mousedown=${keepFocus}
    @click=${() => commands.run("settings")}
  >
    <span>Last alive</span>
    <i .style=${`background:linear-gradient(to right,${colours.join()})`}></i>
    <span class="ends"><span>1</span><span>${trail} generations ago</span></span>
  </button>`;
}

export function patternTitle({ board, commands }: Stores<"board" | "commands">): unknown {
  const { name, author, comments } = board.info;
  if (!name && !author && !comments?.length) return nothing;
  return html`<button
    type="button"
    data-testid="pattern-title"
    data-tip="About this pattern"
    @mousedown=${keepFocus}
    @click=${() => commands.run("about-pattern")}
  >
    <b>${name?.slice(0, 200) ?? "Untitled"}</b
    >${author ? html`<span>${author.slice(0, 200)}</span>` : nothing}
  </button>`;
}

export const zoomButtons = (stores: Stores<"commands">): unknown =>
  ["zoom-in", "zoom-out", "fit"].map((id) => commandButton(stores, id));

export function cursorHint({ tools }: Stores<"tools">): unknown {
  if (!tools.cursor || tools.override) return nothing;
  const verb = tools.current.id === "select" ? "select" : "draw";
  return html`<p class="chip">Arrows move, <kbd>X</kbd> flips the cell, <kbd>Shift</kbd>+arrows ${verb}.</p>`;
}
