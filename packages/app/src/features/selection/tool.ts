/** The select tool: a click picks an object, and a drag draws a box, or resizes it by a corner, or moves its cells from inside it. */
import type { Box } from "@farlife/engine";
import type { CellPoint } from "../../common/camera.ts";
import type { SelectionStores } from "./needs.ts";
import type { BoardPoint, Drag, Tool } from "../../stores/tools.ts";
import { moveTarget, pickAt } from "./actions.ts";
import { boxBetween, sameBox, shiftBox } from "./geometry.ts";
import { selection } from "./store.ts";

/** A press that travels fewer pixels than this is a click. */
const CLICK_SLOP = 4;
/** A box smaller than this, in pixels, has no handles: all of it is for moving. */
export const LEAST_SIDE_WITH_HANDLES = 36;

/** How many pixels from its mark a press may land. */
const reachOf = (pointerType: string): number => (pointerType === "touch" ? 14 : 6);

export const hasMoved = (from: BoardPoint, to: BoardPoint): boolean =>
  Math.hypot(to.screenX - from.screenX, to.screenY - from.screenY) >= CLICK_SLOP;

/** Whether a point is in the box. A box too small to hit counts as somewhat larger. */
export function isOn(
  stores: SelectionStores,
  box: Box,
  { screenX, screenY }: BoardPoint,
  pointerType: string,
): boolean {
  const { left, top, width, height, slant } = stores.camera.rectOf(box);
  const within = (position: number, start: number, length: number): boolean =>
    Math.abs(position - start - length / 2) <= Math.max(length / 2, reachOf(pointerType));
  return within(screenX + (screenY - top) * slant, left, width) && within(screenY, top, height);
}

/** If the point is on a corner's handle: that corner's cell, and the opposite one. */
function cornersAt(
  stores: SelectionStores,
  box: Box,
  point: BoardPoint,
  pointerType: string,
): [held: CellPoint, fixed: CellPoint] | null {
  const { left, top, width, height, slant } = stores.camera.rectOf(box);
  if (Math.max(width, height) < LEAST_SIDE_WITH_HANDLES) return null;
  const uprightX = point.screenX + (point.screenY - top) * slant;
  const isRight = uprightX > left + width / 2;
  const isBottom = point.screenY > top + height / 2;
  const distance = Math.hypot(
    uprightX - left - (isRight ? width : 0),
    point.screenY - top - (isBottom ? height : 0),
  );
  const corner = (right: boolean, bottom: boolean): CellPoint => ({
    x: right ? box.x + box.width - 1n : box.x,
    y: bottom ? box.y + box.height - 1n : box.y,
  });
  return distance <= reachOf(pointerType) ? [corner(isRight, isBottom), corner(!isRight, !isBottom)] : null;
}

/** A drag that shows `boxAt` for each point. It puts the old box back if it is cancelled. */
function boxDrag(boxAt: (point: BoardPoint) => Box | null, finish?: (ended: boolean) => void): Drag {
  const before = selection.box;
  selection.setDragging(true);
  const stop = (box: Box | null, ended: boolean): void => {
    selection.select(box);
    selection.setDragging(false);
    finish?.(ended);
  };
  return {
    move: (point) => selection.select(boxAt(point)),
    end: (point) => stop(boxAt(point), true),
    cancel: () => stop(before, false),
  };
}

/** A plain click picks the object that is there. */
function drawBox(stores: SelectionStores, start: BoardPoint): Drag {
  let dragged = false;
  return boxDrag(
    (point) => {
      dragged ||= hasMoved(start, point) || point.x !== start.x || point.y !== start.y;
      return dragged ? boxBetween(start, point) : null;
    },
    (ended) => ended && !dragged && void stores.notices.attempt(() => pickAt(stores, start)),
  );
}

function resizeBox(start: BoardPoint, [held, fixed]: [CellPoint, CellPoint]): Drag {
  return boxDrag((point) =>
    boxBetween(fixed, { x: held.x + point.x - start.x, y: held.y + point.y - start.y }),
  );
}

/** The cells move when the drag ends; until then a likeness shows where they would go. */
function moveCells(stores: SelectionStores, start: BoardPoint, from: Box): Drag {
  const service = stores.worker.selection;
  const attempt = (work: () => unknown): void => void stores.notices.attempt(work);
  attempt(() => service.lift(from));
  let to = from;
  let dragged = false;
  return boxDrag(
    (point) => {
      const next = shiftBox(from, point.x - start.x, point.y - start.y);
      if (!sameBox(next, to)) attempt(() => service.hover(next));
      to = next;
      dragged ||= hasMoved(start, point) || !sameBox(from, to);
      return to;
    },
    (ended) => {
      selection.select(from);
      if (ended && !sameBox(from, to)) attempt(() => moveTarget(stores, to));
      attempt(() => service.dismiss());
      if (ended && !dragged) attempt(() => pickAt(stores, start));
    },
  );
}

export function selectTool(stores: SelectionStores): Tool {
  return {
    id: "select",
    get cursor() {
      const { box, dragging } = selection;
      const point = stores.tools.pointer;
      if (!box || !point || dragging) return "crosshair";
      const corners = cornersAt(stores, box, point, "mouse");
      if (!corners) return isOn(stores, box, point, "mouse") ? "move" : "crosshair";
      const [held, fixed] = corners;
      return held.x > fixed.x === held.y > fixed.y ? "nwse-resize" : "nesw-resize";
    },
    press(point, { button, pointerType }) {
      if (button === 2) return null;
      const { box } = selection;
      const corners = box && cornersAt(stores, box, point, pointerType);
      if (corners) return resizeBox(point, corners);
      return box && isOn(stores, box, point, pointerType)
        ? moveCells(stores, point, box)
        : drawBox(stores, point);
    },
  };
}
