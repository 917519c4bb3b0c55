import { reaction } from "mobx";
import type { App } from "../../app/app.ts";
import { selectionCommands } from "./commands.ts";
import { sameBox } from "./geometry.ts";
import { dismissPaste, installPasting } from "./paste.ts";
import { selection } from "./store.ts";
import { selectTool } from "./tool.ts";
import { bar, fillSetting, outcome, outline } from "./views.ts";
import "./selection.css";

/** After an undo or a redo, the box goes where its cells went. */
async function followCells(app: App): Promise<void> {
  const { box, dragging } = selection;
  if (!box || dragging) return;
  const found = await app.worker.selection.find(box);
  if (selection.box === box && !selection.dragging && !sameBox(found, box)) selection.select(found);
}

/** A drag or a held key changes the target faster than anyone could read of it. */
const FORECAST_DELAY_MS = 60;

function keepForecasting(app: App): void {
  const { board, playback } = app;
  let timer: ReturnType<typeof setTimeout> | undefined;
  reaction(
    () =>
      selection.target && !playback.moving ? [selection.floating, board.revision, board.generation] : null,
    (subject) => {
      selection.setOutcome((subject && selection.outcome?.text) ?? null, true);
      clearTimeout(timer);
      const ask = async (): Promise<void> => {
        const text = await app.worker.selection.forecast(subject && selection.target);
        if (timer === ownTimer) selection.setOutcome(text);
      };
      const ownTimer = (timer = setTimeout(() => void app.notices.attempt(ask), FORECAST_DELAY_MS));
    },
  );
}

export function installSelection(app: App): void {
  const isDensity = (value: unknown): boolean => typeof value === "number" && value > 0 && value <= 1;
  const fillDensity = app.settings.define("selection.density", 0.5, isDensity);
  app.tools.add(selectTool(app));
  app.commands.add(...selectionCommands(app, fillDensity));
  app.ui.add("overlay", () => outline(app));
  app.ui.add("context", () => bar(app));
  app.ui.add("context", outcome);
  app.ui.add("settings", () => fillSetting(fillDensity));
  installPasting(app);
  keepForecasting(app);

  reaction(
    () => app.board.revision,
    () => void app.notices.attempt(() => followCells(app)),
  );
  reaction(
    () => `${app.board.stamp?.origin} ${app.engine.restarts} ${app.trips.current !== null}`,
    () => {
      selection.select(null);
      if (selection.floating) void app.notices.attempt(() => dismissPaste(app));
    },
  );
}
