import { expect, test } from "vitest";
import { expectBox, paste } from "./editing.ts";
import { useBrowser } from "./harness.ts";

const browser = useBrowser();

async function click(app, x, y) {
  const point = await app.cellPoint(x, y);
  await app.page.mouse.click(point.x, point.y);
}

test("a click picks a ship and shows its lane, and going back undoes an advance through a collision", async () => {
  const app = await browser.open();
  const { keyboard } = app.page;
  await app.load("#CXRLE Pos=0,0\nx = 7, y = 11\nbo$2bo$3o7$5b2o$5b2o!");
  await keyboard.press("s");
  await click(app, 1, 2);
  await expectBox(app, [0, 0, 3, 3]);
  await app.page.getByTestId("lane").waitFor();
  await click(app, 5, 9);
  await expectBox(app, [5, 9, 2, 2]);
  await app.page.getByTestId("lane").waitFor({ state: "detached" });

  await keyboard.press("Control+a");
  await expectBox(app, [0, 0, 7, 11]);
  await keyboard.press("Shift+W");
  await app.page.getByLabel("Generations").fill("40");
  await keyboard.press("Enter");
  await expect.poll(() => app.figure("population")).not.toBe(9n);
  await keyboard.press("Shift+Q");
  await app.page.getByLabel("Generations").fill("40");
  await keyboard.press("Enter");
  await app.expectFigure("population", 9);
  await expectBox(app, [0, 0, 7, 11]);
});

test("a floating eater is tried everywhere, and one click puts it where it eats the glider", async () => {
  const app = await browser.open();
  const { page } = app;
  await app.load("#CXRLE Pos=0,0\nx = 3, y = 3\nbo$2bo$3o!");
  await paste(app, "2o$obo$2bo$2b2o!");
  await page.getByRole("group", { name: "Paste", exact: true }).waitFor();
  await page.keyboard.press("Shift+P");
  await page.getByTestId("fits-found").waitFor();
  await app.expectAccessible();
  const best = page.getByTestId("fit").first();
  expect(await best.innerText()).toContain("Piece survives; glider eaten");

  await page.getByLabel("Makes").selectOption("beehive");
  await expect.poll(() => best.innerText()).toContain("beehive");
  await page.getByLabel("Makes").selectOption("");
  await best.getByText("glider eaten").click();
  await app.expectFigure("population", 12);
  await page.getByTestId("outcome").getByText("Piece survives; glider eaten").waitFor();
  await app.goTo("200");
  await app.expectFigure("population", 7);
});

test("on a phone on its side, nothing covers a pasted piece", async () => {
  const app = await browser.open({ phone: true, profile: { viewport: { width: 844, height: 390 } } });
  const { page } = app;
  await app.load("x = 3, y = 3\nbo$2bo$3o!");
  await paste(app, "x = 4, y = 4, rule = LifeHistory\n2A$A.A$2.AB$2.2A!");
  const [forecast, piece, notice] = await Promise.all(
    ["outcome", "selection", "notice"].map((id) => page.getByTestId(id).boundingBox()),
  );
  expect(forecast.y + forecast.height).toBeLessThanOrEqual(piece.y);
  expect(piece.y + piece.height).toBeLessThanOrEqual(notice.y);
});
