import { expect, test } from "vitest";
import { button } from "./driver.ts";
import { useBrowser } from "./harness.ts";

const browser = useBrowser();

test.each([
  [1440, 900],
  [390, 844],
])("at %ix%i the card about the whole pattern leaves it in sight", async (width, height) => {
  const app = await browser.open({ profile: { viewport: { width, height } } });
  await app.load("#CXRLE Pos=0,0\nx = 3, y = 30\n3o29$3o!");
  await app.command("identify");
  const card = app.page.getByTestId("verdict");
  await card.waitFor();
  await app.settle();
  const { y, height: cardHeight } = (await card.boundingBox())!;
  expect((await app.cellPoint(1, 0)).y).toBeGreaterThan(y + cardHeight);
  expect((await app.cellPoint(1, 29)).y).toBeLessThan(height);
});

test("the card follows a ship from where it is now, and not from where the view was set", async () => {
  const app = await browser.open();
  await app.load("#CXRLE Pos=0,0\nx = 3, y = 3\nbo$2bo$3o!");
  await app.goTo("4000");
  await app.expectFigure("generation", 4000n);
  await app.command("identify");
  await button(app.page, "Follow it").click();
  await app.page.getByTestId("following").waitFor();
  await app.goTo("8000");
  await expect.poll(async () => Math.abs(Number((await app.camera()).x) - 2001)).toBeLessThan(3);
});
