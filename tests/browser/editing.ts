/** Gestures and checks for selections and pastes. Places are cells, as [x, y]. */
import { expect } from "vitest";

export async function drag(app, from, to) {
  const [start, end] = [await app.cellPoint(...from), await app.cellPoint(...to)];
  const { mouse } = app.page;
  await mouse.move(start.x, start.y);
  await mouse.down();
  await mouse.move(end.x, end.y, { steps: 2 });
  await mouse.up();
}

export async function dragFinger(app, from, to) {
  const session = await app.page.context().newCDPSession(app.page);
  const touch = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", [await app.cellPoint(...from)]);
  await touch("touchMove", [await app.cellPoint(...to)]);
  await touch("touchEnd", []);
}

/** Pastes text that another program put on the clipboard. */
export async function paste(app, text) {
  await app.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await app.page.keyboard.press("Control+v");
}

/** The selection or the floating paste, as [x, y, width, height]. */
export function expectBox(app, box) {
  return expect.poll(() => app.page.getByTestId("selection").getAttribute("data-box")).toBe(box.join());
}

/** The canvas shows `rows` from (x, y) on. */
export function expectCells(app, x, y, rows) {
  return expect.poll(() => app.litCells({ x, y, width: rows[0].length, height: rows.length })).toEqual(rows);
}
