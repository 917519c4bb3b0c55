import { reaction } from "mobx";
import type { SelectionStores } from "./needs.ts";
import { selectionCommands } from "./commands.ts";
import { sameBox } from "./geometry.ts";
import { dismissPaste, installPasting } from "./paste.ts";
import { selection } from "./store.ts";
import { isOn, selectTool } from "./tool.ts";
import { bar, fillSetting, outcome, outline } from "./views.ts";
import "./selection.css";

/** After an undo or a redo, the box goes where its cells went. */
async function followCells(stores: SelectionStores): Promise<void> {
  const { box, dragging } = selection;
  if (!box || dragging) return;
  const found = await stores.worker.selection.find(box);
  if (selection.box === box && !selection.dragging && !sameBox(found, box)) selection.select(found);
}

/** A drag or a held key changes the target faster than anyone could read of it. */
const FORECAST_DELAY_MS = 60;

function keepForecasting(stores: SelectionStores): void {
  const { board, playback } = stores;
  let timer: ReturnType<typeof setTimeout> | undefined;
  reaction(
    () =>
      selection.target && !playback.moving ? [selection.floating, board.revision, board.generation] : null,
    (subject) => {
      selection.setOutcome((subject && selection.outcome?.text) ?? null, true);
      clearTimeout(timer);
      const ownTimer = setTimeout(() => void stores.notices.attempt(ask), FORECAST_DELAY_MS);
      timer = ownTimer;
      const ask = async (): Promise<void> => {
        const text = await stores.worker.selection.forecast(subject && selection.target);
        if (timer === ownTimer) selection.setOutcome(text);
      };
    },
  );
}

export function installSelection(stores: SelectionStores): void {
  const isDensity = (value: unknown): boolean => typeof value === "number" && value > 0 && value <= 1;
  const fillDensity = stores.settings.define("selection.density", 0.5, isDensity);
  stores.tools.add(selectTool(stores));
  stores.tools.isOnSelection = (point) =>
    selection.box !== null && isOn(stores, selection.box, point, "mouse");
  stores.commands.add(...selectionCommands(stores, fillDensity));
  stores.ui.add("overlay", () => outline(stores));
  stores.ui.add("context", () => bar(stores));
  stores.ui.add("context", outcome);
  stores.ui.add("settings", () => fillSetting(fillDensity));
  installPasting(stores);
  keepForecasting(stores);

  reaction(
    () => stores.board.revision,
    () => void stores.notices.attempt(() => followCells(stores)),
  );
  reaction(
    () => `${stores.board.stamp?.origin} ${stores.engine.restarts} ${stores.trips.current !== null}`,
    () => {
      selection.select(null);
      if (selection.floating) void stores.notices.attempt(() => dismissPaste(stores));
    },
  );
}
