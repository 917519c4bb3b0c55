import type { Box, Transform } from "@farlife/engine";
import { Queue } from "../../common/queue.ts";
import type { SelectionStores } from "./needs.ts";
import type { BoardPoint } from "../../stores/tools.ts";
import { shiftBox, transformBox } from "./geometry.ts";
import { selection } from "./store.ts";
import type { Motion } from "./motion.ts";

/** Moves the floating paste or the selected cells. The frame goes at once, so quick keys build on each other. */
export async function moveTarget(stores: SelectionStores, to: Box, how?: Transform): Promise<void> {
  const { floating, target: from } = selection;
  if (!from) return;
  selection.moveTarget(to);
  try {
    await (floating ? stores.worker.selection.hover(to, how) : stores.worker.selection.move(from, to, how));
  } catch (error) {
    if (selection.target === to) selection.moveTarget(from);
    throw error;
  }
}

/** Only the worker knows the box that an advance ends with, so whatever is asked for meanwhile waits. */
const advances = new Queue();

/** Runs `work` on the floating paste's or the selection's box, if there still is one when its turn comes. */
export async function withTarget(work: (target: Box) => Promise<void>): Promise<void> {
  await advances.drained;
  if (selection.target) await work(selection.target);
}

export const nudge = (stores: SelectionStores, dx: bigint, dy: bigint): Promise<void> =>
  withTarget((target) => moveTarget(stores, shiftBox(target, dx, dy)));

export const transform = (stores: SelectionStores, how: Transform): Promise<void> =>
  stores.camera.size.hex
    ? advance(stores, how)
    : withTarget((target) => moveTarget(stores, transformBox(target, how), how));

/** Takes the floating paste or the selected cells through a motion; by one step, without a count. */
export function advance(stores: SelectionStores, motion: Motion, generations?: bigint): Promise<void> {
  return advances.add(async () => {
    if (selection.target) await advanceTarget(stores, selection.target, motion, generations);
  });
}

async function advanceTarget(
  stores: SelectionStores,
  target: Box,
  motion: Motion,
  generations?: bigint,
): Promise<void> {
  const { floating } = selection;
  const service = stores.worker.selection;
  const box = await stores.tasks.run(
    motion === "run" ? "Advancing the selection" : "Moving the selection",
    (task) =>
      floating
        ? service.advanceFloating(task, motion, generations)
        : service.advance(task, target, motion, generations),
  );
  if (box && (floating ? selection.floating : selection.box === target)) selection.moveTarget(box);
}

/** Selects just the live cells in `within`, or on the whole board. */
export async function selectLiveCells(stores: SelectionStores, within?: Box): Promise<void> {
  const box = await stores.worker.selection.bounds(within);
  if (!box) return stores.notices.show("There are no live cells to select.");
  selection.select(box);
  stores.tools.choose("select");
}

/** A click this many pixels from a cell picks it. */
const PICK_REACH = 8;

/** Selects the object at a point, if there is one. */
export async function pickAt(stores: SelectionStores, { x, y, screenX, screenY }: BoardPoint): Promise<void> {
  const tolerance = stores.tools.pointAt({ x: screenX + PICK_REACH, y: screenY }).x - x + 1n;
  selection.select(null);
  const box = await stores.tasks.run("Finding the object", (task) =>
    stores.worker.selection.pick(task, [x, y], tolerance),
  );
  if (!box || selection.target || selection.dragging) return;
  selection.select(box);
  stores.tools.choose("select");
}
