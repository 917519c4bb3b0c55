import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { button } from "./driver.ts";
import { expectBox } from "./editing.ts";
import { useBrowser } from "./harness.ts";
import { copyLink, saved } from "./keeping-helpers.ts";

const browser = useBrowser();

test("an evening's work: two gliders are stamped, nudged until they collide, and posted", async () => {
  const app = await browser.open();
  const { keyboard, mouse } = app.page;
  await app.command("library");
  await app.command("empty-board");
  await app.expectFigure("population", 0);
  await app.settle();
  for (const [x, y, keys] of [
    [-5, -5, []],
    [11, 5, [">", ">"]],
  ]) {
    await button(app.page, "Stamp Glider").click();
    await app.page.getByRole("group", { name: "Paste", exact: true }).waitFor();
    for (const key of keys) await keyboard.press(key);
    const point = await app.cellPoint(x, y);
    await mouse.click(point.x, point.y);
    await expectBox(app, [x - 1, y - 1, 3, 3]);
  }
  const runTo200 = async (board, population) => {
    await board.goTo("200");
    await board.expectFigure("generation", 200);
    await board.expectFigure("population", population);
  };
  const reset = async () => {
    await keyboard.press("Shift+R");
    await app.expectFigure("generation", 0);
  };

  // They miss; one cell nearer, they leave 16 cells of ash.
  await runTo200(app, 10);
  await reset();
  await keyboard.press("ArrowLeft");
  await expectBox(app, [9, 4, 3, 3]);
  await runTo200(app, 16);
  await reset();

  await app.command("export");
  const dialog = app.page.getByRole("dialog");
  await dialog.getByText("112 × 112 pixels").waitFor();
  await dialog.getByLabel("Area").selectOption("pattern");
  const { bytes } = await app.download(() => button(dialog, "Download").click());
  expect(PNG.sync.read(bytes)).toMatchObject({ width: (18 + 4) * 16, height: (13 + 4) * 16 });
  const { hash } = await copyLink(app);

  const reader = await browser.open({ hash });
  await reader.expectFigure("population", 10);
  expect(await reader.camera()).toEqual(await app.camera());
  expect(await reader.litCells({ x: 9, y: 4, width: 3, height: 3 })).toEqual(["ooo", "o..", ".o."]);
  await runTo200(reader, 16);
});

test("a followed glider is followed in a link and after a reload, and loops in a GIF", async () => {
  const app = await browser.open();
  await app.goTo("48");
  await app.expectFigure("generation", 48);
  await app.command("follow");
  const { x, y } = await app.cellPoint(29, 15);
  await app.page.mouse.click(x, y);
  const following = (board) => board.page.getByTestId("following").filter({ hasText: "glider" }).waitFor();
  await following(app);
  await app.goTo("1e9");
  await app.expectFigure("generation", 10n ** 9n);
  await saved(app);
  const { hash } = await copyLink(app);
  await app.page.reload();
  await following(app);
  await app.command("export");
  await app.page.getByLabel("Format").selectOption("gif");
  await app.page.getByText("4 frames, a seamless loop").waitFor();

  const reader = await browser.open({ hash });
  await following(reader);
  await reader.settle();
  const before = await reader.camera();
  expect(before).toEqual(await app.camera());
  await reader.goTo("+400");
  await reader.expectFigure("generation", 10n ** 9n + 400n);
  expect(await reader.camera()).toEqual({ ...before, x: before.x + 100n, y: before.y + 100n });
});
