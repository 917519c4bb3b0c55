import { expect, test } from "vitest";
import { THEMES } from "../../packages/engine/src/index.ts";
import { button } from "./driver.ts";
import { useBrowser } from "./harness.ts";
import { BLOCK, rle } from "./patterns.ts";

const browser = useBrowser();

test("on a phone, one finger draws and two pan and pinch without leaving a mark", async () => {
  const app = await browser.open({ phone: true, dark: true });
  const { page } = app;
  await app.load(rle(BLOCK));
  const device = await page.context().newCDPSession(page);
  const touch = (type: "touchStart" | "touchMove" | "touchEnd", ...points: { x: number; y: number }[]) =>
    device.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });

  await touch("touchStart", await app.cellPoint(-5, 4));
  await touch("touchMove", await app.cellPoint(4, 4));
  await touch("touchEnd");
  await app.expectFigure("population", 14);
  await expect.poll(() => app.litCells({ x: -6, y: 4, width: 12, height: 1 })).toEqual([".oooooooooo."]);

  const twoFingers = async (at: (step: number) => { x: number; y: number }[]) => {
    await touch("touchStart", at(0)[0]);
    await touch("touchStart", ...at(0));
    for (let step = 1; step <= 8; step++) await touch("touchMove", ...at(step));
    await touch("touchEnd");
    await app.settle();
  };
  const start = await app.camera();
  await twoFingers((step) => [-1, 1].map((side) => ({ x: 195 + side * (140 - step * 10), y: 400 })));
  const pinched = await app.camera();
  expect(start.zoom - pinched.zoom).toBeGreaterThan(0.8);
  await twoFingers((step) => [120, 270].map((x) => ({ x, y: 500 - step * 20 })));
  expect(Number((await app.camera()).y - pinched.y)).toBeGreaterThan(8);
  await app.expectFigure("population", 14);

  const layout = await page.evaluate(() => ({
    density: document.querySelector("canvas")!.width / innerWidth,
    outside: [...document.querySelectorAll("header button, footer button, footer input")]
      .filter((control) => control.getBoundingClientRect().right > innerWidth)
      .map((control) => control.outerHTML),
  }));
  expect(layout).toEqual({ density: 2, outside: [] });
  await button(page, "Menu").tap();
  await app.expectAccessible();
});

test("the keyboard alone draws, runs and works the menus", async () => {
  const app = await browser.open();
  const { page } = app;
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press("r");
  await app.expectFigure("population", 0);
  const { x, y } = await app.camera();
  await press("k", "Shift+ArrowRight", "Shift+ArrowRight", "ArrowDown", "x", "x", "Escape", ".");
  await app.expectFigure("generation", 1);
  await expect.poll(() => app.litCells({ x, y: y - 1n, width: 3, height: 3 })).toEqual([".o.", ".o.", ".o."]);

  // A focused button keeps Enter for itself.
  await button(page, "Run").first().focus();
  await press("Enter");
  await page.locator(".menu:focus").waitFor();
  await press("ArrowDown", "ArrowDown", "Enter");
  await app.expectFigure("generation", 2);
});

test.each([
  ["light", "help"],
  ["dark", "settings"],
])("axe-core finds nothing serious in the %s theme, nor in %s", async (theme, dialog) => {
  const app = await browser.open({ dark: theme === "dark" });
  expect(await app.page.locator("html").getAttribute("data-theme")).toBe(theme);
  await app.command("heatmap");
  await app.expectAccessible();
  await app.command(dialog);
  await app.page.getByRole("dialog").waitFor();
  await app.expectAccessible();
});

test("calm mode blends a blinker's phases while it runs, and is exact again when paused", async () => {
  const app = await browser.open();
  await app.load(rle("3o"));
  await app.command("calm");
  // Four generations a second: slow frames then cannot keep catching the same phase.
  await app.page.getByRole("slider", { name: "Speed", exact: true }).fill("2");
  await app.command("play");
  const redOfEnd = async () => (await app.cellColours({ x: 0, y: 0, width: 1, height: 1 }))[0][0][0];
  await expect.poll(async () => Math.abs((await redOfEnd()) - 136) < 80).toBe(true);
  const [[[redOfBackground]]] = await app.cellColours({ x: 5, y: 0, width: 1, height: 1 });
  expect(Math.abs(redOfBackground - THEMES.light.dead[0])).toBeLessThan(8);
  await app.page.keyboard.press("Space");
  await expect.poll(redOfEnd).toBeOneOf([THEMES.light.dead[0], THEMES.light.live[0]]);
});
