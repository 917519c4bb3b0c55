import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { button } from "./driver.ts";
import { useBrowser } from "./harness.ts";

const browser = useBrowser();

async function openDialog(app, command) {
  await app.command(command);
  const dialog = app.page.getByRole("dialog");
  const download = () => app.download(() => button(dialog, "Download").click());
  return { dialog, download };
}

test("the export dialog previews a styled PNG, which can be copied, saved and opened again", async () => {
  const app = await browser.open();
  await app.load("#CXRLE Pos=40,-9 Gen=12\n#N Glider\nx = 3, y = 3, rule = B36/S23\nbo$2bo$3o!");
  const { dialog, download } = await openDialog(app, "export");
  await dialog.getByLabel("Cell size").fill("10");
  await dialog.getByLabel("Colours").selectOption("print");
  await dialog.getByLabel("Transparent").check();
  await dialog.getByText("70 × 70 pixels").waitFor();
  expect(
    await dialog.getByRole("img").evaluate((image) => image.decode().then(() => image.naturalWidth)),
  ).toBe(70);
  await app.expectAccessible();

  const { name, bytes } = await download();
  const { width, height, data } = PNG.sync.read(bytes);
  const alive = (20 * 70 + 30) * 4;
  expect([name, width, height, data[3]]).toEqual(["glider-gen12.png", 70, 70, 0]);
  expect([...data.subarray(alive, alive + 4)]).toEqual([0, 0, 0, 255]);

  await app.command("export");
  await button(dialog, "Copy").click();
  await app.expectNotice("Picture copied");
  const copiedWidth = await app.page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    return (await createImageBitmap(await item.getType("image/png"))).width;
  });
  expect(copiedWidth).toBe(70);

  await app.command("clear");
  await app.command("export");
  await dialog.getByText("The board is empty").waitFor();
  await app.page.keyboard.press("Escape");
  await app.load(bytes, name);
  await app.expectFigure("generation", 12);
  expect(await app.litCells({ x: 40, y: -9, width: 3, height: 3 })).toEqual([".o.", "..o", "ooo"]);
});

test("on a phone, a gun becomes a looping GIF, and a vast pattern opens on its core, and is offered scaled down or marked", async () => {
  const app = await browser.open({ phone: true, dark: true });
  const { dialog, download } = await openDialog(app, "export");
  await dialog.getByLabel("Format").selectOption("gif");
  await dialog.getByText("30 frames, a seamless loop").waitFor();
  await app.expectAccessible();
  expect(new GifReader((await download()).bytes).numFrames()).toBe(30);

  await app.load("x = 0, y = 0\n2o$2o99999$100001bo$100002bo$100000b3o!");
  await app.command("export-png");
  await dialog.getByText("96 × 96 pixels").waitFor();
  await dialog.getByLabel("Area").selectOption("pattern");
  await dialog.getByText("too large to draw").waitFor();
  await button(dialog, /^Scale down to fit/).click();
  await dialog.getByText("1 pixel for 32 cells across").waitFor();
  expect(PNG.sync.read((await download()).bytes).width).toBe(3126);

  await app.command("export-core");
  await button(dialog, "Show it all, with far objects marked").click();
  await dialog.getByText("1,920 × 1,080 pixels").waitFor();

  await app.page.setViewportSize({ width: 390, height: 560 });
  await app.page.keyboard.press("Escape");
  await app.command("export");
  await dialog.getByRole("img").waitFor();
  expect(await dialog.locator(".sheet-body").evaluate((body) => body.scrollTop)).toBe(0);

  const dataTransfer = await app.page.evaluateHandle(() => {
    const dropped = new DataTransfer();
    dropped.items.add(new File(["x = 3, y = 1\n3o!"], "blinker.rle"));
    return dropped;
  });
  await dialog.dispatchEvent("drop", { dataTransfer });
  await app.expectFigure("population", 3);
  await dialog.waitFor({ state: "hidden" });
});
