import { reaction } from "mobx";
import { once } from "../../common/once.ts";
import type { SelectionStores } from "./needs.ts";
import { selectionCommands } from "./commands.ts";
import { sameBox } from "./geometry.ts";
import { dismissPaste, installPasting } from "./paste.ts";
import { selection } from "./store.ts";
import { isOn, selectTool } from "./tool.ts";
import { bar, fillSetting, outline } from "./views.ts";
import "./selection.css";

/** After an undo or a redo, the box goes where its cells went. */
async function followCells(stores: SelectionStores): Promise<void> {
  const { box, dragging } = selection;
  if (!box || dragging) return;
  const found = await stores.worker.selection.find(box);
  if (selection.box === box && !selection.dragging && !sameBox(found, box)) selection.select(found);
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
  stores.ui.add("settings", () => fillSetting(fillDensity));
  installPasting(stores);
  const loadAdvice = once(async () => (await import("./advice.ts")).installAdvice(stores));
  reaction(
    () => selection.target !== null,
    (hasTarget) => hasTarget && void stores.notices.attempt(loadAdvice),
  );

  reaction(
    () => stores.board.revision,
    () => void stores.notices.attemptInBackground(() => followCells(stores)),
  );
  reaction(
    () => `${stores.board.stamp?.origin} ${stores.engine.restarts} ${stores.trips.current !== null}`,
    () => {
      selection.select(null);
      if (selection.floating) void stores.notices.attempt(() => dismissPaste(stores));
    },
  );
}
