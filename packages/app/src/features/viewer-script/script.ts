/** A viewer script in the page. It lends the board its look and speed, and leaves the user's settings as they are. */
import { mayHaveScript, viewerScriptOf } from "@farlife/engine";
import { html, nothing } from "lit-html";
import { computed, observable, reaction } from "mobx";
import type { Stores } from "../../app/app.ts";
import { shortNumber } from "../../common/numbers.ts";
import { hasWaypoints } from "../../viewer/directions.ts";
import { Director } from "../../viewer/director.ts";
import { showScriptMarks } from "../../viewer/marks.ts";
import { chipButton } from "../../ui/controls.ts";

export type ViewerScriptStores = Stores<
  "viewer" | "board" | "playback" | "settings" | "appearance" | "trips" | "notices" | "ui"
>;

export function directPage(stores: ViewerScriptStores): Director {
  const { viewer, board, playback, settings, appearance, trips, ui } = stores;
  /** The board whose script the user has turned off. */
  const silenced = observable.box<number | undefined>(undefined);
  const script = computed(() => viewerScriptOf(board.info));
  const isSilenced = computed(() => silenced.get() === board.stamp?.origin);
  const director = new Director(viewer, () =>
    isSilenced.get() || !mayHaveScript(board.info) ? {} : script.get(),
  );
  reaction(
    () => director.directions,
    ({ grid, theme, colours }) => {
      appearance.scriptColours = colours;
      settings.grid.suggest(grid);
      settings.theme.suggest(theme);
    },
    { fireImmediately: true },
  );

  const labels = document.createElement("div");
  labels.dataset.testid = "labels";
  labels.style.inset = "0";
  showScriptMarks(director, labels, () => appearance.look);
  ui.add("overlay", () => labels);

  const playWaypoints = async (): Promise<void> => {
    await playback.goTo(board.extras.script?.start ?? 0n);
    await director.home();
    playback.play();
  };

  ui.add("context", () => {
    const { directions, isSteering } = director;
    const { stop, loop, track, annotations } = directions;
    const deeds = [
      hasWaypoints(directions) && "waypoints",
      stop && `stops at ${shortNumber(stop)}`,
      loop && `loops at ${shortNumber(loop)}`,
      track && isSteering && "tracks",
      annotations?.length && "labels",
    ].filter(Boolean);
    // A side trip has a chip of its own, and the panel of key shots has its own button.
    if (deeds.length === 0 || trips.current || ui.panel?.id === "key-shots") return nothing;
    return html`<div class="chip" data-testid="script">
      <span>Script: ${deeds.join(", ")}</span>
      ${hasWaypoints(directions) && !(isSteering && playback.running) ? chipButton(stores, "Play from the start", playWaypoints) : nothing}
      ${chipButton(stores, "Turn off", () => silenced.set(board.stamp?.origin))}
    </div>`;
  });
  return director;
}
