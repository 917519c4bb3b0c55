/** A paste floats over the board, and takes the pointer, until it is placed or dismissed. */
import { reaction } from "mobx";
import type { App } from "../../app/app.ts";
import { sentence } from "../../common/errors.ts";
import type { BoardPoint, Drag, Tool } from "../../stores/tools.ts";
import { focusBoard } from "../../ui/controls.ts";
import { moveTarget } from "./actions.ts";
import { centreBox, sameBox, shiftBox, type Place } from "./geometry.ts";
import { selection } from "./store.ts";
import { hasMoved, isOn } from "./tool.ts";

/** Floats a pattern's text or file; null floats the last copy made here. */
export async function startPaste(
  app: App,
  input: Uint8Array | string | null,
  isInverted = false,
): Promise<void> {
  const asLink = typeof input === "string" && app.files.openAsLink(input);
  if (asLink) return asLink;
  const { box, name, rule, warnings, invertible } = await app.tasks.run("Reading the pattern", () =>
    app.worker.selection.paste(input, isInverted),
  );
  const invert = invertible ? (): Promise<void> => startPaste(app, input, !isInverted) : undefined;
  selection.float({ box, name, rule, invert });
  const { visibleBox } = app.camera;
  const fitsInView = box.width <= visibleBox.width && box.height <= visibleBox.height;
  // Where a finger last touched says nothing of where the paste should go.
  const canPoint = app.tools.cursor !== null || matchMedia("(pointer: fine)").matches;
  const centred = centreBox(box, canPoint ? app.tools.aim : app.camera.value);
  if (!fitsInView) app.camera.fit(centred, { animate: false });
  // Enter and the arrows are for the paste now, not for the button that began it.
  focusBoard();
  for (const warning of warnings) app.notices.show(sentence(warning), { kind: "warning" });
  await moveTarget(app, centred);
}

export async function toggleXor(app: App): Promise<void> {
  const xor = !selection.floating!.xor;
  selection.float({ ...selection.floating!, xor });
  await app.worker.selection.setXor(xor);
}

export async function dismissPaste(app: App): Promise<void> {
  selection.float(null);
  await app.worker.selection.dismiss();
}

/** What is placed becomes the selection, ready to be nudged, unless the paste stays to be placed again. */
export async function placePaste(app: App, { again = false }: { again?: boolean } = {}): Promise<void> {
  const { floating } = selection;
  if (!floating) return;
  const placed = app.worker.selection.place();
  if (again) return placed;
  selection.select(floating.box);
  app.tools.choose("select");
  await Promise.all([placed, dismissPaste(app)]);
}

export async function openPaste(app: App): Promise<void> {
  selection.float(null);
  await app.worker.selection.openPasted();
  await app.opening.present();
}

function centreOn(app: App, place: Place): void {
  const box = selection.floating?.box;
  if (!box || sameBox(box, centreBox(box, place))) return;
  void app.notices.attempt(() => moveTarget(app, centreBox(box, place)));
}

/** A finger cannot hover: a drag anywhere moves the paste, a tap beside it fetches it, and a tap on it places it. */
function touchDrag(app: App, start: BoardPoint): Drag {
  const { box } = selection.floating!;
  let dragged = false;
  return {
    move(point) {
      dragged ||= hasMoved(start, point);
      if (!dragged || !selection.floating) return;
      void app.notices.attempt(() => moveTarget(app, shiftBox(box, point.x - start.x, point.y - start.y)));
    },
    end(point) {
      if (dragged) return;
      if (isOn(app, box, point, "touch")) app.commands.run("place");
      else centreOn(app, point);
    },
    cancel() {},
  };
}

function placingTool(app: App): Tool {
  let lastHover: Place | null = null;
  return {
    id: "place",
    cursor: "copy",
    hover(point) {
      // Only a move to another cell counts, so a trembling hand does not undo a nudge.
      if (point.x !== lastHover?.x || point.y !== lastHover.y) centreOn(app, point);
      lastHover = point;
    },
    press(point, event) {
      if (event.pointerType === "touch") return touchDrag(app, point);
      const finish = (): Promise<void> =>
        event.button === 2 ? dismissPaste(app) : placePaste(app, { again: event.shiftKey });
      return { move() {}, end: () => void app.notices.attempt(finish), cancel() {} };
    },
  };
}

export function installPasting(app: App): void {
  const tool = placingTool(app);
  app.files.onPaste = (input) => startPaste(app, input);
  reaction(
    () => selection.floating !== null,
    (isFloating) => (app.tools.override = isFloating ? tool : null),
  );
}
