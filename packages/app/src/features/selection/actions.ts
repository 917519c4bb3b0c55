import type { Box, Transform } from "@farlife/engine";
import type { App } from "../../app.ts";
import { shiftBox, transformBox } from "./geometry.ts";
import { selection } from "./store.ts";

/** Moves the floating paste or the selected cells. The frame goes at once, so quick keys build on each other. */
export async function moveTarget(app: App, to: Box, how?: Transform): Promise<void> {
  const { floating, target: from } = selection;
  if (!from) return;
  selection.moveTarget(to);
  try {
    await (floating ? app.worker.selection.hover(to, how) : app.worker.selection.move(from, to, how));
  } catch (error) {
    if (selection.target === to) selection.moveTarget(from);
    throw error;
  }
}

export const nudge = (app: App, dx: bigint, dy: bigint): Promise<void> =>
  moveTarget(app, shiftBox(selection.target!, dx, dy));

export const transform = (app: App, how: Transform): Promise<void> =>
  moveTarget(app, transformBox(selection.target!, how), how);

/** Runs the floating paste or the selected cells alone; by one step, without a count. */
export async function advance(app: App, generations?: bigint): Promise<void> {
  const { floating, target } = selection;
  if (!target) return;
  const service = app.worker.selection;
  const box = await app.tasks.run("Advancing the selection", (task) =>
    floating ? service.advanceFloating(task, generations) : service.advance(task, target, generations),
  );
  if (box && (floating ? selection.floating : selection.box === target)) selection.moveTarget(box);
}

/** Selects just the live cells in `within`, or on the whole board. */
export async function selectLiveCells(app: App, within?: Box): Promise<void> {
  const box = await app.worker.selection.bounds(within);
  if (!box) return app.notices.show("There are no live cells to select.");
  selection.select(box);
  app.tools.choose("select");
}
