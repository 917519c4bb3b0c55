import { reaction } from "mobx";
import type { App } from "../../app.ts";
import { selectionCommands } from "./commands.ts";
import { sameBox } from "./geometry.ts";
import { dismissPaste, installPasting } from "./paste.ts";
import { selection } from "./store.ts";
import { selectTool } from "./tool.ts";
import { bar, fillSetting, outline } from "./views.ts";
import "./selection.css";

/** After an undo or a redo, the box goes where its cells went. */
async function followCells(app: App): Promise<void> {
  const { box, dragging } = selection;
  if (!box || dragging) return;
  const found = await app.worker.selection.find(box);
  if (selection.box === box && !selection.dragging && !sameBox(found, box)) selection.select(found);
}

export function installSelection(app: App): void {
  const isDensity = (value: unknown): boolean => typeof value === "number" && value > 0 && value <= 1;
  const fillDensity = app.settings.define("selection.density", 0.5, isDensity);
  app.tools.add(selectTool(app));
  app.commands.add(...selectionCommands(app, fillDensity));
  app.ui.add("overlay", () => outline(app));
  app.ui.add("context", () => bar(app));
  app.ui.add("settings", () => fillSetting(fillDensity));
  installPasting(app);

  reaction(
    () => app.board.revision,
    () => void app.notices.attempt(() => followCells(app)),
  );
  reaction(
    () => `${app.board.opens} ${app.engine.restarts}`,
    () => {
      selection.select(null);
      if (selection.floating) void app.notices.attempt(() => dismissPaste(app));
    },
  );
}
