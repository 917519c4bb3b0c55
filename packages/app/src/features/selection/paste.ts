/** A paste floats over the board, and takes the pointer, until it is placed or dismissed. */
import type { Box } from "@farlife/engine";
import { reaction } from "mobx";
import type { CellPoint } from "../../common/camera.ts";
import type { SelectionStores } from "./needs.ts";
import { sentence } from "../../common/errors.ts";
import type { BoardPoint, Drag, Tool } from "../../stores/tools.ts";
import { focusBoard } from "../../ui/controls.ts";
import { moveTarget } from "./actions.ts";
import { centreBox, sameBox, shiftBox } from "./geometry.ts";
import { selection } from "./store.ts";
import { hasMoved, isOn } from "./tool.ts";

/** The room that the line of the forecast will take under the bar. */
const FORECAST_PIXELS = 40;

/** Floats a pattern's text or file; null floats the last copy made here. */
export function startPaste(
  stores: SelectionStores,
  input: Uint8Array | string | null,
  isInverted = false,
): Promise<void> {
  return stores.files.askingForRules(() => floatPaste(stores, input, isInverted));
}

/** The middle of the view or, on a low screen, as far below it as keeps `box` clear of its bar and its forecast. */
function middleFor({ camera, tools }: SelectionStores, box: Box): CellPoint {
  const { centre, size, value } = camera;
  const { height } = camera.rectOf(centreBox(box, value));
  const y = camera.measureCover() + FORECAST_PIXELS + (height + 2 ** value.zoom) / 2;
  return y > centre.y && y + height / 2 < size.height ? tools.pointAt({ x: centre.x, y }) : value;
}

async function floatPaste(
  stores: SelectionStores,
  input: Uint8Array | string | null,
  isInverted: boolean,
): Promise<void> {
  const asLink = typeof input === "string" && stores.files.openAsLink(input);
  if (asLink) return asLink;
  const { box, name, rule, warnings, invertible } = await stores.tasks.run("Reading the pattern", (task) =>
    stores.worker.selection.paste(input, isInverted, task),
  );
  const invert = invertible ? (): Promise<void> => startPaste(stores, input, !isInverted) : undefined;
  selection.float({ box, name, rule, invert });
  const { visibleBox } = stores.camera;
  const fitsInView = box.width <= visibleBox.width && box.height <= visibleBox.height;
  const centred = centreBox(box, stores.tools.pointedAt ?? middleFor(stores, box));
  if (!fitsInView) stores.camera.fit(centred, { animate: false });
  // Enter and the arrows are for the paste now, not for the button that began it.
  focusBoard();
  const holds = (): boolean => selection.floating !== null;
  for (const warning of warnings) stores.notices.show(sentence(warning), { kind: "warning", holds });
  await moveTarget(stores, centred);
}

export async function toggleXor(stores: SelectionStores): Promise<void> {
  const xor = !selection.floating!.xor;
  selection.float({ ...selection.floating!, xor });
  await stores.worker.selection.setXor(xor);
}

export async function dismissPaste(stores: SelectionStores): Promise<void> {
  selection.float(null);
  await stores.worker.selection.dismiss();
}

/** What is placed becomes the selection, ready to be nudged, unless the paste stays to be placed again. */
export async function placePaste(
  stores: SelectionStores,
  { again = false }: { again?: boolean } = {},
): Promise<void> {
  const { floating } = selection;
  if (!floating) return;
  const placed = stores.worker.selection.place();
  if (again) return placed;
  const dismissed = dismissPaste(stores);
  selection.select(floating.box);
  stores.tools.choose("select");
  await Promise.all([placed, dismissed]);
}

export async function openPaste(stores: SelectionStores): Promise<void> {
  selection.float(null);
  await stores.worker.selection.openPasted();
  await stores.opening.present();
}

function centreOn(stores: SelectionStores, place: CellPoint): void {
  const box = selection.floating?.box;
  if (!box || sameBox(box, centreBox(box, place))) return;
  void stores.notices.attempt(() => moveTarget(stores, centreBox(box, place)));
}

/** A finger cannot hover: a drag anywhere moves the paste, a tap beside it fetches it, and a tap on it places it. */
function touchDrag(stores: SelectionStores, start: BoardPoint): Drag {
  const { box } = selection.floating!;
  let dragged = false;
  return {
    move(point) {
      dragged ||= hasMoved(start, point);
      if (!dragged || !selection.floating) return;
      void stores.notices.attempt(() =>
        moveTarget(stores, shiftBox(box, point.x - start.x, point.y - start.y)),
      );
    },
    end(point) {
      if (dragged) return;
      if (isOn(stores, box, point, "touch")) stores.commands.run("place");
      else centreOn(stores, point);
    },
    cancel() {},
  };
}

function placingTool(stores: SelectionStores): Tool {
  let lastHover: CellPoint | null = null;
  return {
    id: "place",
    cursor: "copy",
    cancel: () => void stores.notices.attempt(() => dismissPaste(stores)),
    hover(point) {
      // Only a move to another cell counts, so a trembling hand does not undo a nudge.
      if (point.x !== lastHover?.x || point.y !== lastHover.y) centreOn(stores, point);
      lastHover = point;
    },
    press(point, event) {
      if (event.pointerType === "touch") return touchDrag(stores, point);
      const finish = (): Promise<void> =>
        event.button === 2 ? dismissPaste(stores) : placePaste(stores, { again: event.shiftKey });
      return { move() {}, end: () => void stores.notices.attempt(finish), cancel() {} };
    },
  };
}

export function installPasting(stores: SelectionStores): void {
  const tool = placingTool(stores);
  stores.files.onPaste = (input) => startPaste(stores, input);
  reaction(
    () => selection.floating !== null,
    (isFloating) => (stores.tools.override = isFloating ? tool : null),
  );
  const loss = (): string | null => {
    const leftOut = selection.floating && stores.board.extras.selection?.leftOut;
    return leftOut ? `The pasted ${leftOut} that this board's rule lacks are left out.` : null;
  };
  stores.notices.showWhile(loss, { kind: "warning" });
}
