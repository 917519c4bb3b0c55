import { boxHolds, positionAt } from "@farlife/engine";
import { html, nothing } from "lit-html";
import { Navigation2 } from "lucide";
import { action, observable, reaction, when } from "mobx";
import type { Stores } from "../../app/app.ts";
import { screenPointOf, type ScreenRect } from "../../common/camera.ts";
import { exactNumber } from "../../common/numbers.ts";
import type { Setting } from "../../stores/settings.ts";
import { icon, keepFocus } from "../../ui/controls.ts";
import { followed } from "../follow/followed.ts";
import { isCrowded } from "./crowding.ts";
import { followAt, type FollowStores } from "../follow/follow.ts";
import { layOutMarkers, ringDiameter, type Marker } from "./marker-layout.ts";
import type { MarkedShip, Scan } from "./marker-service.ts";

type MarkerStores = FollowStores &
  Stores<"viewer" | "worker" | "board" | "camera" | "tools" | "notices" | "opening" | "ui">;

const ringStyle = (x: number, y: number, diameter: number): string =>
  `translate:${x}px ${y}px;width:${diameter}px;height:${diameter}px`;

function markerView(app: MarkerStores, marker: Marker, isComplete: boolean): unknown {
  const { kind, x, y, angle, diameter, position, count } = marker;
  const tally = `${exactNumber(count)}${isComplete ? "" : "+"}`;
  const badge = count > 1 ? html`<span class="marker-count">${tally}</span>` : nothing;
  if (kind === "ring")
    return html`<div class="ship-ring" aria-hidden="true" .style=${ringStyle(x, y, diameter)}>${badge}</div>`;
  const { generation } = app.board;
  const title = count > 1 ? `${tally} ships this way: follow the nearest` : "A ship this way: follow it";
  return html`<button
    class="ship-arrow"
    tabindex="-1"
    title=${title}
    aria-label=${title}
    .style=${`translate:${x}px ${y}px;--angle:${angle}rad`}
    @mousedown=${keepFocus}
    @click=${() => app.notices.attempt(() => followAt(app, position, { generation, closeIn: true }))}
  >
    ${icon(Navigation2)}${badge}
  </button>`;
}

function followedRing(app: MarkerStores): unknown {
  const target = followed(app);
  if (!target?.ship) return nothing;
  const { x, y } = screenPointOf(app.camera.view, target.position);
  return html`<div
    class="ship-ring followed"
    .style=${ringStyle(x, y, ringDiameter(target.ship.size, app.camera.value.zoom))}
  ></div>`;
}

const HOLDERS = ":is(.pattern-title, .context, .position, .corner)";

/** Reports the places of the labels and buttons that float over the board, whenever they change. */
function watchObstacles(report: (obstacles: ScreenRect[]) => void): void {
  const stage = document.querySelector(".stage")!;
  const observer = new ResizeObserver(() => {
    const origin = stage.getBoundingClientRect();
    const widgets = stage.querySelectorAll(`${HOLDERS} > *`);
    const rects = [...widgets]
      .map((widget) => widget.getBoundingClientRect())
      .filter(({ height }) => height > 0);
    report(
      rects.map(({ x, y, width, height }) => ({ left: x - origin.x, top: y - origin.y, width, height })),
    );
  });
  for (const part of [stage, ...stage.querySelectorAll(HOLDERS)]) observer.observe(part);
}

/** Shows where the ships are: while `isOn`, and always under the follow tool. */
export function installMarkers(app: MarkerStores, isOn: Setting<boolean>): void {
  const { board, camera, tools, worker, notices } = app;
  const scan = observable.box<Scan | null>(null, { deep: false });
  const obstacles = observable.box<readonly ScreenRect[]>([], { deep: false });
  when(
    () => app.opening.started,
    () => watchObstacles(action((rects) => obstacles.set(rects))),
  );
  const isPicking = (): boolean => tools.current.id === "follow";
  // The first visit's gun has no ships until it runs, so the search for them is no part of the first load.
  const mayHaveShips = (): boolean => !app.ui.hinting || board.generation > 0n;
  const isWanted = (): boolean => app.opening.started && mayHaveShips() && (isOn.get() || isPicking());
  when(isWanted, () => app.viewer.keepSending(isWanted, () => worker.markers.setOn(isWanted())));
  reaction(
    // A side trip numbers its scans afresh.
    () => board.extras.markers !== undefined && `${board.stamp?.session} ${board.extras.markers}`,
    () =>
      notices.attemptInBackground(() =>
        worker.markers.latest().then(action((latest: Scan) => scan.set(latest))),
      ),
  );
  app.ui.add("overlay", () => followedRing(app));
  app.ui.add("overlay", () => {
    const latest = scan.get();
    if (!isWanted() || !latest || latest.origin !== board.stamp?.origin || latest.ships.length === 0)
      return nothing;
    const { border, generation, picture } = board;
    // Between scans a ship is taken to fly on, which on a bounded board it does not.
    const isOnBoard = ({ course }: MarkedShip): boolean =>
      !border || boxHolds(border.box, { ...positionAt(course, generation), width: 1n, height: 1n });
    const options = { ringAll: isPicking() && !followed(app), obstacles: obstacles.get() };
    const markers = layOutMarkers(latest.ships.filter(isOnBoard), camera.view, generation, options);
    // Amid other cells a ring points out nothing, and rings on only some of the ships mislead. Such rings are of
    // use only to someone who is picking a ship.
    const standsOut = ({ kind, position }: Marker): boolean =>
      kind === "arrow" ||
      options.ringAll ||
      (latest.isComplete && !(picture && isCrowded(picture, camera.value.zoom, position)));
    return markers.filter(standsOut).map((marker) => markerView(app, marker, latest.isComplete));
  });
}
