/** Shows the forecast for the selection or the floating piece. It is loaded when there first is one. */
import type { Box } from "@farlife/engine";
import { html, nothing } from "lit-html";
import { observable, reaction, runInAction } from "mobx";
import type { ScreenPoint } from "../../common/camera.ts";
import type { Forecast } from "./forecast.ts";
import type { SelectionStores } from "./needs.ts";
import { selection } from "./store.ts";
import "./advice.css";

/** A drag or a held key changes the target faster than anyone could read of it. */
const FORECAST_DELAY_MS = 60;
/** A piece that stays for this long was meant to be there. */
const REST_MS = 300;
const NO_FORECAST: Forecast = { line: null, lane: null };

/** The forecast is stale while the next is worked out. */
const advice = observable({ forecast: NO_FORECAST, isStale: false }, {}, { deep: false });
let restingPlace: Box | null = null;

/** Where the person means the target to be. A floating piece trails after a mouse that is only going to a button. */
export const intendedBox = ({ tools }: SelectionStores): Box =>
  (selection.floating && !tools.mouse && restingPlace) || selection.target!;

function watchForRests({ tools }: SelectionStores): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const onMove = (box: Box | undefined): void => {
    clearTimeout(timer);
    if (!box || !tools.mouse) restingPlace = null;
    else timer = setTimeout(() => tools.mouse && (restingPlace = box), REST_MS);
  };
  reaction(() => selection.floating?.box, onMove, { fireImmediately: true });
}

function keepForecasting({ board, playback, notices, worker }: SelectionStores): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const show = (forecast: Forecast, isStale: boolean): void =>
    void runInAction(() => Object.assign(advice, { forecast, isStale }));
  reaction(
    () =>
      selection.target && !playback.moving
        ? [selection.floating, selection.dragging, board.revision, board.generation]
        : null,
    (subject) => {
      show(subject ? advice.forecast : NO_FORECAST, true);
      clearTimeout(timer);
      const ownTimer = setTimeout(() => void notices.attemptInBackground(ask), FORECAST_DELAY_MS);
      timer = ownTimer;
      const ask = async (): Promise<void> => {
        const forecast = await worker.selection.forecast(subject && selection.target);
        if (timer === ownTimer) show(forecast, false);
      };
    },
    { fireImmediately: true },
  );
}

const isFitting = ({ ui }: SelectionStores): boolean => ui.panel?.id === "fits";

function lineView(stores: SelectionStores): unknown {
  const { line } = advice.forecast;
  if (!line || isFitting(stores)) return nothing;
  return html`<p
    class="chip selection-outcome"
    role="status"
    data-testid="outcome"
    aria-busy=${advice.isStale}
  >
    ${line}
  </p>`;
}

/** The ground that the ship will cover, and more faintly the ground that it came over. */
function laneView(stores: SelectionStores): unknown {
  const { camera } = stores;
  const { lane } = advice.forecast;
  const box = selection.target;
  if (!lane || !box || isFitting(stores)) return nothing;
  const [left, right] = lane.edges.map(([x, y]) => camera.centreOfCell(box.x + x, box.y + y));
  const { x, y } = camera.value;
  const from = camera.centreOfCell(x, y);
  const to = camera.centreOfCell(x + BigInt(lane.dx), y + BigInt(lane.dy));
  const step = Math.hypot(to.x - from.x, to.y - from.y);
  const { width, height } = camera.size;
  const laps = (width + height + Math.hypot(left.x, left.y)) / step;
  if (!Number.isFinite(laps)) return nothing;
  // The edges go through the middles of cells, in one phase, so the band is a cell wider on each side.
  const margin = 2 ** camera.value.zoom / step;
  const along = (point: ScreenPoint, side: number, share: number): string => {
    const pointX = point.x + (to.x - from.x) * laps * share + (to.y - from.y) * margin * side;
    const pointY = point.y + (to.y - from.y) * laps * share - (to.x - from.x) * margin * side;
    return `${pointX},${pointY}`;
  };
  const band = (share: number): string =>
    [along(left, -1, 0), along(left, -1, share), along(right, 1, share), along(right, 1, 0)].join(" ");
  return html`<svg class="selection-lane" data-testid="lane" aria-hidden="true">
    <polygon points=${band(1)}></polygon>
    <polygon class="behind" points=${band(-1)}></polygon>
  </svg>`;
}

export function installAdvice(stores: SelectionStores): void {
  stores.ui.add("overlay", () => laneView(stores));
  stores.ui.add("context", () => lineView(stores));
  keepForecasting(stores);
  watchForRests(stores);
}
