import { expect, test } from "vitest";
import { button, type Driver } from "./driver.ts";
import { useBrowser } from "./harness.ts";
import { BLOCK, rle } from "./patterns.ts";

const browser = useBrowser();

/** A drawn cell that has arrived shows that any earlier one would have. */
async function expectOnlyMarkerDrawn(app: Driver, population: number): Promise<void> {
  await app.page.mouse.click(60, 400);
  await app.expectFigure("population", population + 1);
  await app.page.keyboard.press("Control+z");
  await app.expectFigure("population", population);
}

test("nothing falls through a menu, a dialog or a marker", async () => {
  const app = await browser.open();
  const { page } = app;
  await app.load(rle(BLOCK));

  await button(page, "View").click();
  await page.locator('.menu:popover-open [data-command="fit"]').dblclick();
  await expectOnlyMarkerDrawn(app, 4);

  await button(page, "View").click();
  await page.mouse.click(900, 300);
  expect(await page.locator(".menu:popover-open").count()).toBe(0);
  await expectOnlyMarkerDrawn(app, 4);

  await page.getByTestId("population").dblclick({ delay: 60 });
  await button(page.getByRole("dialog"), "Close").dblclick();
  await expectOnlyMarkerDrawn(app, 4);

  await app.load(rle("bo$2bo$3o"));
  await app.centreOn(-500, 0);
  await page.locator(".ship-arrow").dblclick({ delay: 150 });
  await page.getByTestId("following").waitFor();
  await expectOnlyMarkerDrawn(app, 5);
});

test("a first visitor's click on a glider follows it, and a click elsewhere draws", async () => {
  const app = await browser.open();
  await app.goTo("60");
  await app.expectFigure("population", 46);
  const glider = await app.cellPoint(24, 10);
  await app.page.mouse.click(glider.x, glider.y);
  await app.page.getByTestId("following").filter({ hasText: "glider" }).waitFor();
  await expectOnlyMarkerDrawn(app, 46);
});

test("keys of any script, a sideways wheel and the keyboard's cursor reach the board", async () => {
  const app = await browser.open();
  const { page } = app;
  await app.load(rle(BLOCK));
  const type = (key: string, code: string) =>
    page.locator("canvas").dispatchEvent("keydown", { key, code, bubbles: true });
  await type("ю", "Period");
  await app.expectFigure("generation", 1);
  await type("Process", "Comma");
  await app.expectFigure("generation", 0);
  const start = await app.camera();
  await type("ं", "KeyM");
  expect((await app.camera()).zoom).toBeCloseTo(start.zoom - 1);
  await type("ل", "KeyL");

  await page.mouse.move(600, 300);
  await page.mouse.wheel(2200, 3);
  await expect.poll(app.camera.bind(app)).toMatchObject({ x: start.x + 100n, y: start.y });

  await page.keyboard.press("k");
  await page.keyboard.press("f");
  await expect.poll(() => page.getByTestId("coordinates").getAttribute("data-value")).toBe("1,1");
  await page.getByRole("slider", { name: "Speed", exact: true }).focus();
  for (const key of ["k", "ArrowRight", "x"]) await page.keyboard.press(key);
  await expect.poll(() => app.litCells({ x: 0, y: 1, width: 4, height: 1 })).toEqual(["ooo."]);
});

test("no texture is larger than the graphics card allows", async () => {
  const app = await browser.open({
    profile: { viewport: { width: 2300, height: 400 } },
    before: () => {
      const gl = WebGL2RenderingContext.prototype;
      const { getParameter, texImage2D } = gl;
      gl.getParameter = function (name) {
        return name === this.MAX_TEXTURE_SIZE ? 2048 : getParameter.call(this, name);
      };
      gl.texImage2D = function (...args) {
        if (args[3] > 2048) console.error(`A texture is ${args[3]} wide.`);
        return texImage2D.apply(this, args);
      };
    },
  });
  await app.load(rle("o1900bo"));
  expect(await app.page.locator("canvas").getAttribute("width")).toBe("2048");
});

test("the small controls each do what they say", async () => {
  const app = await browser.open();
  const { page } = app;
  const { keyboard, mouse } = page;
  const pixels = () =>
    page.locator(".stage > canvas").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  const graph = () => page.locator(".timeline .area").getAttribute("d");
  const speed = () => page.getByRole("slider", { name: "Speed", exact: true }).getAttribute("aria-valuetext");

  await app.goTo("30");
  await app.expectFigure("generation", 30);
  await button(page.getByTestId("hint"), "Dismiss").click();
  await app.goTo("+60");
  await app.expectFigure("generation", 90);

  const linear = await graph();
  await button(page, "Log scale for the population graph").click();
  await expect.poll(graph).not.toBe(linear);

  await app.settle();
  const gridded = await pixels();
  await keyboard.press("g");
  await expect.poll(async () => (await pixels()) === gridded).toBe(false);

  for (const key of ["+", "-", "-"]) await keyboard.press(key);
  expect(await speed()).toBe("15 gen/s");

  await app.command("erase");
  const block = await app.cellPoint(0, 4);
  await mouse.click(block.x, block.y);
  await app.expectFigure("population", 50);

  const { x } = await app.camera();
  await keyboard.press("ArrowRight");
  expect((await app.camera()).x).toBeGreaterThan(x);

  const analyse = button(page, "Analyse");
  await analyse.click();
  const left = async () => (await page.locator(".menu:popover-open").boundingBox())!.x;
  await expect.poll(left).toBeCloseTo((await analyse.boundingBox())!.x, -1);
  await keyboard.press("Escape");

  await app.command("settings");
  await page.getByRole("dialog").waitFor();
  await mouse.click(20, 300);
  await page.getByRole("dialog").waitFor({ state: "hidden" });
});

test("a browser without popovers is told what it needs", async () => {
  const app = await browser.open();
  const page = await app.page.context().newPage();
  await page.addInitScript(() => Reflect.deleteProperty(HTMLElement.prototype, "popover"));
  await page.goto(app.page.url());
  await page.getByText("Firefox 125").waitFor();
});

test("a key that follows Escape at once is not lost to the dialog that closed", async () => {
  const app = await browser.open();
  await app.command("help");
  await app.page.locator("dialog[open]").evaluate((dialog: HTMLDialogElement) => {
    dialog.requestClose();
    dispatchEvent(new KeyboardEvent("keydown", { key: "." }));
  });
  await app.expectFigure("generation", 1);
});

test("a double Enter in a dialog does not also run the board", async () => {
  const app = await browser.open();
  await app.goTo("4");
  await app.expectFigure("generation", 4);
  await app.command("go-to-generation");
  await app.page.getByRole("textbox", { name: "Generation", exact: true }).fill("8");
  // Both presses go in one task, so that the test does not depend on how fast they come.
  const wasTaken = await app.page.evaluate(() => {
    const enter = (target: Element) =>
      !target.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true, cancelable: true }));
    enter(document.activeElement!);
    document.querySelector<HTMLFormElement>("dialog form")!.requestSubmit();
    return enter(document.body);
  });
  expect(wasTaken).toBe(false);
  await app.expectFigure("generation", 8);
});
