/** A viewer script in the page. It lends the board its look and speed, and leaves the user's settings as they are. */
import { viewerScriptOf } from "@farlife/engine";
import { html, nothing } from "lit-html";
import { computed, observable, reaction } from "mobx";
import type { Stores } from "../../app/app.ts";
import { shortNumber } from "../../common/numbers.ts";
import type { Directions } from "../../viewer/directions.ts";
import { Director } from "../../viewer/director.ts";
import { showLabels } from "../../viewer/labels.ts";
import { keepFocus } from "../../ui/controls.ts";

export type ScriptStores = Stores<"viewer" | "board" | "camera" | "settings" | "ui">;

export function directPage({ viewer, board, camera, settings, ui }: ScriptStores): Director {
  /** The board whose script the user has turned off. */
  const silenced = observable.box<number | undefined>(undefined);
  const script = computed(() => viewerScriptOf(board.info));
  const isSilenced = computed(() => silenced.get() === board.stamp?.origin);
  const director = new Director<Directions>(viewer, () => (isSilenced.get() ? {} : script.get()));
  reaction(
    () => director.directions,
    ({ grid, theme }) => {
      settings.grid.suggest(grid);
      settings.theme.suggest(theme);
    },
    { fireImmediately: true },
  );

  const labels = document.createElement("div");
  labels.dataset.testid = "labels";
  showLabels(director, labels);
  ui.add("overlay", () => labels);

  ui.add("context", () => {
    const { stop, loop, track, labels } = director.directions;
    const deeds = [
      stop && `stops at ${shortNumber(stop)}`,
      loop && `loops at ${shortNumber(loop)}`,
      track && camera.locked && "tracks",
      labels?.length && "labels",
    ].filter(Boolean);
    if (deeds.length === 0) return nothing;
    const turnOff = (): void => silenced.set(board.stamp?.origin);
    return html`<div class="chip" data-testid="script">
      <span>Script: ${deeds.join(", ")}</span>
      <button type="button" class="button" @mousedown=${keepFocus} @click=${turnOff}>Turn off</button>
    </div>`;
  });
  return director;
}
