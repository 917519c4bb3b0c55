import type { Box, Transform } from "@farlife/engine";
import type { App } from "../../app/app.ts";
import { shiftBox, transformBox } from "./geometry.ts";
import { selection } from "./store.ts";
import type { Motion } from "./worker.ts";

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

/** Only the worker knows the box that an advance ends with, so whatever is asked for meanwhile waits. */
let advancing: Promise<unknown> = Promise.resolve();

/** Runs `work` on the floating paste's or the selection's box, if there still is one when its turn comes. */
export async function withTarget(work: (target: Box) => Promise<void>): Promise<void> {
  await advancing;
  if (selection.target) await work(selection.target);
}

export const nudge = (app: App, dx: bigint, dy: bigint): Promise<void> =>
  withTarget((target) => moveTarget(app, shiftBox(target, dx, dy)));

export const transform = (app: App, how: Transform): Promise<void> =>
  app.camera.size.hex
    ? advance(app, how)
    : withTarget((target) => moveTarget(app, transformBox(target, how), how));

/** Takes the floating paste or the selected cells through a motion; by one step, without a count. */
export function advance(app: App, motion: Motion, generations?: bigint): Promise<void> {
  const done = withTarget((target) => advanceTarget(app, target, motion, generations));
  advancing = done.catch(() => {});
  return done;
}

async function advanceTarget(app: App, target: Box, motion: Motion, generations?: bigint): Promise<void> {
  const { floating } = selection;
  const service = app.worker.selection;
  const box = await app.tasks.run(
    motion === "run" ? "Advancing the selection" : "Moving the selection",
    (task) =>
      floating
        ? service.advanceFloating(task, motion, generations)
        : service.advance(task, target, motion, generations),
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
