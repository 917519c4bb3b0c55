import { expect, test } from "vitest";
import { button } from "./driver.ts";
import { drag, expectBox, paste } from "./editing.ts";
import { useBrowser } from "./harness.ts";
import { BLOCK, GLIDER, rle } from "./patterns.ts";
import { serveSite } from "./static-server.ts";

const browser = useBrowser();

const expectLit = (app, id) =>
  expect
    .poll(() =>
      app.page
        .locator('.tools [aria-pressed="true"]')
        .evaluateAll((all) => all.map((it) => it.dataset.command)),
    )
    .toEqual(id ? [id] : []);
const expectNoNotice = (app) =>
  expect.poll(() => app.page.getByTestId("notice").count(), { timeout: 3000 }).toBe(0);
const press = async (app, ...keys) => {
  for (const key of keys) await app.page.keyboard.press(key);
};
async function clickCell(app, x, y) {
  const point = await app.cellPoint(x, y);
  await app.page.mouse.click(point.x, point.y);
}

/** Runs in the page: the figures under `root` that show only in part. */
function clippedFigures(root) {
  const scope = root.shadowRoot ?? root;
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  const clipped = [];
  while (walker.nextNode()) {
    const text = walker.currentNode;
    if (!/\d/.test(text.data) || !text.parentElement?.checkVisibility()) continue;
    const range = new Range();
    range.selectNode(text);
    const box = range.getBoundingClientRect();
    for (let outer = text.parentElement; outer; outer = outer.parentElement) {
      if (getComputedStyle(outer).overflowX === "visible") continue;
      const { left, right, bottom } = outer.getBoundingClientRect();
      const isWhole = box.left >= left - 1 && box.right <= right + 1 && box.bottom <= bottom + 1;
      if (box.top >= bottom - 1) break;
      if (!isWhole) clipped.push(text.data);
    }
  }
  return clipped;
}

test("the lit tool is the one that works", async () => {
  const app = await browser.open();
  await press(app, "Space");
  await expectLit(app, "pan");
  await press(app, "Space");
  await expectLit(app, "draw");

  await app.load(rle(GLIDER));
  await app.goTo("4");
  await app.expectFigure("generation", 4);
  await clickCell(app, 5, 2);
  await app.expectFigure("population", 6);

  await press(app, ..."mmmmmm");
  await expectLit(app, "pan");
  await press(app, "d");
  await expectLit(app, "draw");
  await press(app, ..."mmmmmm", "r");
  await app.expectFigure("population", 0);
  await expectLit(app, "draw");

  await paste(app, rle(BLOCK));
  await expectLit(app, null);
  await press(app, "d");
  await expectLit(app, "draw");

  const { x, y } = await app.cellPoint(0, 0);
  await app.page.mouse.move(x, y);
  await app.page.mouse.down();
  await app.page.mouse.wheel(0, 1200);
  await app.page.mouse.wheel(900, 0);
  await app.page.mouse.move(x + 48, y);
  await app.page.mouse.up();
  await app.expectFigure("population", 4);
});

test("a notice goes with its board, and undo, redo and reset show what they did", async () => {
  const app = await browser.open();
  await press(app, "r", "Control+a");
  await app.expectNotice("no live cells");
  await clickCell(app, 0, 0);
  await expectNoNotice(app);
  await app.chooseFile("x = 3, y = 3, rule = B9\nooo!");
  await app.page.locator(".notice.error").waitFor();
  await app.load(rle(BLOCK));
  await expectNoNotice(app);

  await app.centreOn(500, 0);
  await clickCell(app, 500, 0);
  await app.expectFigure("population", 5);
  await press(app, "Control+z");
  await app.centreOn(0, 0);
  await press(app, "Control+y");
  await expect.poll(async () => (await app.camera()).x).toBe(500n);

  await app.load(rle(GLIDER));
  await press(app, "*", ".", ..."mmmmmmmm", "Shift+R");
  await expect.poll(async () => (await app.camera()).zoom).toBeGreaterThan(4);
  const accelerating = app.page.locator('.transport [data-command="accelerate"]');
  expect(await accelerating.getAttribute("aria-pressed")).toBe("false");
  await press(app, "*", "r");
  await app.expectFigure("population", 0);
  expect(await accelerating.getAttribute("aria-pressed")).toBe("false");

  await press(app, ".");
  await app.expectFigure("generation", 1);
  await drag(app, [0, 0], [2, 0]);
  await app.expectFigure("population", 3);
  await press(app, "Shift+R");
  await app.page.getByTestId("notice").filter({ hasText: "was empty" }).getByText("Undo").click();
  await app.expectFigure("population", 3);
});

test("a floating stamp keeps its states through a change of rule, and > goes with the lit tool", async () => {
  const app = await browser.open();
  await press(app, "r");
  await paste(app, rle("BA4C", { rule: "WireWorld" }));
  await app.expectNotice("states that this board's rule lacks");
  await app.command("rule");
  await app.page.getByLabel("Rule or name").fill("WireWorld");
  await press(app, "Enter");
  await expectNoNotice(app);
  await app.command("place");
  await app.expectFigure("population", 6);

  const box = await app.page.getByTestId("selection").getAttribute("data-box");
  await button(app.page, "Close").click();
  await press(app, "d", ">");
  await app.page.locator('[data-state="2"][aria-pressed="true"]').waitFor();
  await expectBox(app, box.split(","));

  await app.load(rle("A", { rule: "23/3/60" }));
  await app.page.locator(".state-picker.more-below").hover();
  await app.page.mouse.wheel(0, 5000);
  await app.page.locator(".state-picker.more-above:not(.more-below)").waitFor();
});

test("no figure is cut off at any width, in the page or the element", async () => {
  const app = await browser.open();
  await app.load(rle("3o", { x: -(10n ** 9n) * 8n, y: 2n ** 300n }));
  await app.goTo("8888888888");
  await app.expectFigure("generation", 8_888_888_888);
  await press(app, "Control+a", ..."++++++++");
  for (const width of [1280, 1161, 961, 844, 721, 390, 320]) {
    await app.page.setViewportSize({ width, height: width === 844 ? 390 : 640 });
    expect(await app.page.locator("body").evaluate(clippedFigures), `at ${width}`).toEqual([]);
    const readouts = await app.page.locator(".readouts").boundingBox();
    expect((await app.page.locator(".readout.population").boundingBox()).y).toBe(readouts.y);
  }

  const site = await serveSite();
  const url = site.page(`<farlife-viewer src="late.rle" width="100%" speed="64000"></farlife-viewer>`);
  const page = await browser.visit({ url: site.page("") });
  const asked = new Promise((done) => page.route("**/late.rle", done));
  await page.goto(url);
  const request = await asked;
  await page.getByText("Loading…").waitFor();
  await request.fulfill({ body: rle("3o") });
  const viewer = page.locator("farlife-viewer");
  await viewer.evaluate((it) => it.advance(8_888_888));
  expect(await page.getByText("Loading…").count()).toBe(0);
  for (const width of [900, 480, 470, 390, 350, 320, 270]) {
    await page.setViewportSize({ width, height: 640 });
    expect((await viewer.boundingBox()).width).toBe(width - 16);
    expect(await viewer.evaluate(clippedFigures), `at ${width}`).toEqual([]);
  }
  site.close();
});

test("Reset speaks of later edits only if it drops some, and a script's timed paste is none", async () => {
  const app = await browser.open();
  await app.load("#C [[ PASTET 4 PASTE 2o$2o! 9 0 ]]\nx = 2, y = 2\n2o$2o!");
  const runAndReset = async (edit) => {
    await app.goTo("8");
    await app.expectFigure("population", 8);
    await edit?.();
    await app.command("reset");
    await app.expectFigure("population", 4);
    await app.settle();
  };
  await runAndReset();
  expect(await app.page.getByTestId("notice").count()).toBe(0);
  await runAndReset(async () => {
    for (const key of ["k", "ArrowUp", "ArrowUp", "ArrowUp", "x"]) await app.page.keyboard.press(key);
    await app.expectFigure("population", 9);
  });
  await app.expectNotice("before the later edits");
});
