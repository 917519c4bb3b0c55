import { expect, test } from "vitest";
import { button } from "./driver.ts";
import { drag, dragFinger, expectBox, expectCells, paste } from "./editing.ts";
import { useBrowser } from "./harness.ts";

const browser = useBrowser();

/** An L at (2, 2), with a block at (12, 7) that keeps the view wide and must never change. */
const board = (x = 0n) => `#CXRLE Pos=${x + 2n},2\nx = 12, y = 7\no$o$2o3$10b2o$10b2o!`;

test("a selection turns, flips, moves and comes back by undo, at 2^200", async () => {
  const far = 2n ** 200n;
  const app = await browser.open();
  const { keyboard } = app.page;
  await app.load(board(far));
  await keyboard.press("s");
  await drag(app, [far + 2n, 2], [far + 3n, 4]);
  await expectBox(app, [far + 2n, 2, 2, 3]);

  await keyboard.press(">");
  await expectCells(app, far + 2n, 2, ["ooo", "o..", "..."]);
  await keyboard.press("Shift+X");
  await expectCells(app, far + 2n, 2, ["ooo", "..o", "..."]);
  await keyboard.press("Shift+Y");
  await keyboard.press("<");
  await expectCells(app, far + 2n, 2, ["oo.", ".o.", ".o."]);

  await drag(app, [far + 2n, 3], [far + 6n, 3]);
  await expectCells(app, far + 2n, 2, ["....oo", ".....o", ".....o"]);
  await keyboard.press("Control+z");
  await expectBox(app, [far + 2n, 2, 2, 3]);
  for (let turn = 0; turn < 4; turn++) await keyboard.press("Control+z");
  await expectCells(app, far + 2n, 2, ["o..", "o..", "oo."]);
  await app.expectAccessible();
});

test("cells nudged across others leave them as they were, and a held key queues no nudges", async () => {
  const app = await browser.open();
  await app.load("x = 9, y = 2\n2o2bo3bo$2o3bo!");
  await app.page.keyboard.press("s");
  await drag(app, [0, 0], [1, 1]);
  for (let step = 0; step < 6; step++) await app.page.keyboard.press("ArrowRight");
  await expectCells(app, 0, 0, ["....o.ooo", ".....ooo."]);

  // Sent in one go, so that the first nudge cannot have ended before the repeats.
  await app.page.evaluate(() => {
    for (const repeat of [false, true, true])
      dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowDown", repeat }));
  });
  await expectCells(app, 6, 0, ["..o", "oo.", "oo."]);
  await app.page.evaluate(() =>
    dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft", repeat: true })),
  );
  await expectBox(app, [5, 1, 2, 2]);
});

test("delete, crop, random fill and advance touch only what they should", async () => {
  const app = await browser.open();
  const { keyboard } = app.page;
  await app.load("x = 14, y = 7\nbo10b2o$2bo9bo$3o4$11b3o!");
  await keyboard.press("s");
  await drag(app, [0, 0], [2, 2]);
  await keyboard.press("Delete");
  await app.expectFigure("population", 6);
  await keyboard.press("Control+z");
  await app.command("crop");
  await app.expectFigure("population", 5);
  await keyboard.press("Control+z");

  await app.command("advance-selection-by");
  await app.page.getByLabel("Generations").fill("4");
  await keyboard.press("Enter");
  await expectBox(app, [0, 0, 4, 4]);
  await expectCells(app, 0, 0, ["............oo", "..o.........o.", "...o..........", ".ooo.........."]);
  await app.expectFigure("generation", 0);

  await keyboard.type("wwww");
  await expectCells(app, 2, 2, [".o.", "..o", "ooo"]);
  await expectBox(app, [0, 0, 5, 5]);

  await drag(app, [9, 6], [0, 0]);
  await app.command("random-fill");
  await expect.poll(() => app.figure("population")).toBeGreaterThan(11n);
  await expectCells(app, 10, 0, ["..oo", "..o.", "....", "....", "....", "....", ".ooo"]);
});

test("the clipboard carries RLE both ways, and a paste floats until it is placed", async () => {
  const app = await browser.open();
  const { keyboard, mouse } = app.page;
  await app.load(board());
  await keyboard.press("s");
  await drag(app, [2, 2], [3, 4]);
  await keyboard.press("Control+x");
  await app.expectNotice("Cut to the clipboard");
  expect(await app.page.evaluate(() => navigator.clipboard.readText())).toMatch(/rule = B3\/S23\no\$o\$2o!/);

  await keyboard.press("Control+v");
  await app.page.getByRole("group", { name: "Paste", exact: true }).waitFor();
  const { x, y } = await app.cellPoint(8, 5);
  await mouse.move(x, y);
  await keyboard.press("ArrowLeft");
  await expectBox(app, [6, 4, 2, 3]);
  await app.expectFigure("population", 4);
  await mouse.click(x, y);
  await expectCells(app, 6, 4, ["o.", "o.", "oo"]);

  await paste(app, "#N <b>Row</b>\nx = 3, y = 1, rule = B36/S23\n3o!");
  await app.page
    .getByRole("group", { name: "Paste", exact: true })
    .getByText("<b>Row</b> made for B36/S23")
    .waitFor();
  await app.expectAccessible();
  await keyboard.press("Escape");
  await paste(app, "no pattern here");
  await app.expectNotice(/No pattern found/);
  await app.expectFigure("population", 8);
});

test("a trillion cells are copied as Macrocell, turned and pasted", async () => {
  const nodes = Array.from({ length: 19 }, (_, i) => `${i + 4} ${i + 1} ${i + 1} ${i + 1} ${i + 1}`);
  const app = await browser.open();
  await app.load(["[M2]", "**$**$", ...nodes].join("\n"));
  await app.page.keyboard.press("Control+a");
  await app.command("rotate-clockwise");
  await app.command("cut");
  await app.expectNotice("Cut to the clipboard");
  await app.expectFigure("population", 0);
  expect(await app.page.evaluate(() => navigator.clipboard.readText())).toMatch(/^\[M2\]/);
  await app.command("paste");
  await app.command("place");
  await app.expectFigure("population", 2n ** 40n);
});

test("a pasted picture can be inverted before it is placed", async () => {
  const app = await browser.open();
  await app.command("clear");
  await app.page.evaluate(async () => {
    const brush = new OffscreenCanvas(4, 3).getContext("2d");
    brush.fillRect(0, 0, 4, 3);
    brush.fillStyle = "white";
    brush.fillRect(1, 1, 2, 1);
    await navigator.clipboard.write([new ClipboardItem({ "image/png": brush.canvas.convertToBlob() })]);
  });
  await app.page.keyboard.press("Control+v");
  await button(app.page, "Invert").click();
  await app.page.getByRole("group", { name: "Paste", exact: true }).getByText("4 × 3").waitFor();
  await app.command("place");
  await app.expectFigure("population", 10);
});

test("by keyboard alone", async () => {
  const app = await browser.open();
  await app.load("#CXRLE Pos=-2,-2\nx = 5, y = 5\n5o$5o$5o$5o$5o!");
  for (const key of ["s", "k", "Shift+ArrowRight", "Shift+ArrowRight", "Shift+ArrowUp", "Delete"])
    await app.page.keyboard.press(key);
  await expectBox(app, [0, -1, 3, 2]);
  await app.expectFigure("population", 19);
});

test("by touch", async () => {
  const app = await browser.open({ phone: true });
  await app.load(board());
  await app.command("select");
  await dragFinger(app, [2, 2], [5, 6]);
  await expectBox(app, [2, 2, 4, 5]);
  await app.command("copy");
  await app.expectNotice("Copied");
  await app.expectAccessible();
  await app.command("paste");
  await expectBox(app, [6, 3, 4, 5]);
  await dragFinger(app, [3, 8], [4, 8]);
  await expectBox(app, [7, 3, 4, 5]);
  const { x, y } = await app.cellPoint(8, 5);
  await app.page.touchscreen.tap(x, y);
  await expectCells(app, 7, 3, ["o.", "o.", "oo"]);
});

test("a builder is told what a collision will leave, takes a ship back, and pastes with XOR", async () => {
  const app = await browser.open();
  const { keyboard } = app.page;
  const expectOutcome = (text) => app.page.getByTestId("outcome").getByText(text).waitFor();
  await app.load("#CXRLE Pos=0,0\nx = 7, y = 11\nbo$2bo$3o7$5b2o$5b2o!");
  await keyboard.press("s");
  await drag(app, [0, 0], [2, 2]);
  await keyboard.press("ArrowUp");
  await expectOutcome("Leaves 4 × beehive after 44 generations");
  await keyboard.press("Shift+Q");
  await app.page.getByLabel("Generations").fill("3");
  await keyboard.press("Enter");
  await expectOutcome("after 47 generations");
  await keyboard.press("q");
  await expectBox(app, [-1, -2, 3, 3]);

  await paste(app, "2o$2o!");
  await app.page.getByRole("group", { name: "Paste", exact: true }).waitFor();
  const { x, y } = await app.cellPoint(6, 10);
  await app.page.mouse.move(x, y);
  await expectBox(app, [5, 9, 2, 2]);
  await expectOutcome("4 × beehive");
  await keyboard.press("Shift+M");
  await expectOutcome("Takes away 4 cells");
  await keyboard.press("Enter");
  await app.expectFigure("population", 5);
});
