import { expect, test } from "vitest";
import { button } from "./driver.ts";
import { useBrowser } from "./harness.ts";
import { rle } from "./patterns.ts";

const browser = useBrowser();

/** Three cells that become a block, and a blinker that has no part in it. */
const BOARD = rle("2o8b3o$o");

test("a click shows an object form, alone too, and the board comes back with its later edits", async () => {
  const app = await browser.open();
  const { page } = app;
  const card = page.getByTestId("origin");
  const click = async (x: number, y: number) => {
    const point = await app.cellPoint(x, y);
    await page.mouse.click(point.x, point.y);
  };
  await app.load(BOARD);
  await app.goTo("100");
  await app.expectFigure("generation", 100);
  await app.command("draw");
  await click(5, 6);
  await app.expectFigure("population", 8);
  const camera = await app.camera();

  await app.command("origin");
  await page.getByTestId("origin-prompt").waitFor();
  await click(11, 0);
  await app.expectNotice("That blinker has been there from the start");
  await click(0, 0);
  await card.filter({ hasText: /block formed at generation 1\s+3 cells make it in 1 generation/ }).waitFor();
  await expect
    .poll(() => app.figure("generation"))
    .toSatisfy((generation) => generation > 1n && generation < 50n);
  await app.expectAccessible();

  await button(card, "Copy").click();
  await app.expectNotice("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/\n2o\$o!/);
  await button(card, "Alone").dblclick();
  await app.expectFigure("population", 4);

  await page.keyboard.press("Escape");
  await app.expectFigure("generation", 100);
  await app.expectFigure("population", 8);
  expect(await app.camera()).toEqual(camera);
  expect(await page.getByRole("slider", { name: "Speed", exact: true }).getAttribute("aria-valuetext")).toBe(
    "30 gen/s",
  );
  await page.keyboard.press("Control+z");
  await app.expectFigure("population", 7);

  await page.keyboard.press("y");
  await click(0, 0);
  await button(card, "Alone").click();
  await button(card, "Back").click();
  await app.expectFigure("generation", 100);
  await app.command("redo");
  await app.expectFigure("population", 8);

  await page.keyboard.press("y");
  await click(0, 0);
  await card.waitFor();
  await app.load(rle("o"));
  await card.waitFor({ state: "detached" });
});
