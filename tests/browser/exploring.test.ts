import { heatColour, THEMES } from "../../packages/engine/src/index.ts";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { button, type Driver } from "./driver.ts";
import { useBrowser } from "./harness.ts";
import { ACORN, BLOCK, EXPLODING, GLIDER, GLIDER_ROWS, rle } from "./patterns.ts";

const browser = useBrowser();

async function drag(app: Driver, from: bigint[], to: bigint[], button: "left" | "right" | "middle" = "left") {
  const { mouse } = app.page;
  const [start, end] = [await app.cellPoint(from[0], from[1]), await app.cellPoint(to[0], to[1])];
  await mouse.move(start.x, start.y);
  await mouse.down({ button });
  await mouse.move(end.x, end.y);
  await mouse.up({ button });
}

test("the main job: open, run, pan, zoom, see the heat, export a PNG and open that", async () => {
  const app = await browser.open({ dark: true, isolated: true });
  const { keyboard, mouse } = app.page;
  await app.expectFigure("population", 36);
  expect(await app.page.getByTestId("hint").isVisible()).toBe(true);

  await app.load(rle(ACORN), "acorn.rle");
  expect(await app.litCells({ x: 0, y: 0, width: 7, height: 3 })).toEqual([".o.....", "...o...", "oo..ooo"]);
  await keyboard.press("Space");
  await expect.poll(() => app.figure("generation")).toBeGreaterThan(3n);
  await app.goTo("5206");
  await app.expectFigure("generation", 5206);
  await app.expectFigure("population", 633);

  const before = await app.camera();
  await drag(app, [10n, 5n], [0n, 0n], "middle");
  await expect.poll(async () => (await app.camera()).x).toBe(before.x + 10n);
  const pointed = await app.page.getByTestId("coordinates").getAttribute("data-value");
  await mouse.wheel(0, 300);
  await expect.poll(async () => (await app.camera()).zoom).toBeLessThan(before.zoom - 1);
  expect(await app.page.getByTestId("coordinates").getAttribute("data-value")).toBe(pointed);

  const { name, bytes } = await app.download(() => app.command("export-png"));
  const png = PNG.sync.read(bytes);
  expect([name, png.width, png.height, png.colorType]).toEqual(["acorn-gen5206.png", 2325, 2497, 0]);
  await keyboard.press("r");
  await app.expectFigure("population", 0);
  await app.load(bytes, name);
  await app.expectFigure("population", 633);
  await app.expectFigure("generation", 5206);

  // A lone cell dies at once, and cools by the formula: 255, 229, 206, 185.
  await app.load(rle("o4b2o$5b2o"));
  await keyboard.press("h");
  await app.goTo("3");
  await expect
    .poll(async () => (await app.cellColours({ x: 0, y: 0, width: 2, height: 1 }))[0])
    .toEqual([heatColour(THEMES.dark, 185), THEMES.dark.dead]);
  expect(await app.page.getByTestId("heat-legend").textContent()).toContain("37 generations");
});

test("strokes have no gaps, and undo, redo, reset and step back return what was there", async () => {
  const app = await browser.open();
  const { keyboard } = app.page;
  await app.load(rle(BLOCK));
  await drag(app, [-10n, 5n], [9n, 5n]);
  await app.expectFigure("population", 24);
  await drag(app, [-7n, 5n], [9n, 5n], "right");
  await app.expectFigure("population", 7);
  await keyboard.press("Control+z");
  await app.expectFigure("population", 24);
  await keyboard.press("Control+Shift+Z");
  await app.expectFigure("population", 7);

  const blinker = { x: -10, y: 4, width: 3, height: 3 };
  for (let i = 0; i < 4; i++) await keyboard.press(".");
  await app.expectFigure("generation", 4);
  await keyboard.press(",");
  await app.expectFigure("generation", 3);
  await expect.poll(() => app.litCells(blinker)).toEqual([".o.", ".o.", ".o."]);
  await app.page.getByRole("slider", { name: "Timeline", exact: true }).fill("1");
  await app.expectFigure("generation", 1);
  await app.command("reset");
  await app.expectFigure("generation", 0);
  await expect.poll(() => app.litCells(blinker)).toEqual(["...", "ooo", "..."]);
});

test("a glider 2^300 generations on is drawn and edited, pixel for pixel, as at the origin", async () => {
  const app = await browser.open();
  const { keyboard } = app.page;
  const pixels = () =>
    app.page.locator(".stage > canvas").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  const lookAndEdit = async (at: bigint) => {
    await keyboard.press("f");
    await expect.poll(async () => (await app.camera()).x).toBe(at + 1n);
    await app.settle();
    expect(await app.litCells({ x: at, y: at, width: 3, height: 3 })).toEqual(GLIDER_ROWS);
    const looked = await pixels();
    await drag(app, [at + 5n, at - 4n], [at + 11n, at + 2n]);
    await app.expectFigure("population", 12);
    await app.settle();
    const edited = await pixels();
    await keyboard.press("Control+z");
    await app.expectFigure("population", 5);
    return [looked, edited];
  };

  await app.load(rle(GLIDER));
  const near = await lookAndEdit(0n);
  await app.goTo("2^300");
  await app.expectFigure("generation", 2n ** 300n);
  const far = await lookAndEdit(2n ** 298n);
  expect(near[0] === near[1]).toBe(false);
  expect(far.map((picture, i) => picture === near[i])).toEqual([true, true]);
});

test("a pattern 2^300 cells wide fits, shows its lone gliders, and one double-click reaches them", async () => {
  const app = await browser.open();
  await app.load(rle(`${BLOCK}9$${GLIDER}`));
  await app.goTo("2^302");
  await app.expectFigure("generation", 2n ** 302n);
  await app.page.keyboard.press("f");
  await expect.poll(async () => (await app.camera()).zoom).toBeLessThan(-290);
  await app.settle();

  const lit = await app.page.locator(".stage > canvas").evaluate((canvas: HTMLCanvasElement) => {
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d")!;
    copy.drawImage(canvas, 0, 0);
    const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
    const last = data.findLastIndex((value, i) => i % 4 === 0 && value < 160) / 4;
    return {
      x: last % canvas.width,
      y: Math.floor(last / canvas.width) + canvas.getBoundingClientRect().top,
    };
  });
  expect(lit.x).toBeGreaterThan(600);
  await app.page.mouse.dblclick(lit.x - 60, lit.y - 30);
  await expect.poll(async () => (await app.camera()).zoom).toBeGreaterThan(2);
  await app.settle();
  expect(await app.litCells({ x: 2n ** 300n, y: 2n ** 300n + 10n, width: 3, height: 3 })).toEqual(
    GLIDER_ROWS,
  );
});

test("a huge figure is shortened, with every digit a click away; a hopeless jump can be cancelled", async () => {
  const app = await browser.open();
  const { page } = app;
  await app.goTo("3e31");
  await app.expectFigure("population", 36n + 5n * 10n ** 30n);
  expect(await page.getByTestId("population").textContent()).toBe("5.000×10³⁰");
  await page.getByTestId("population").click();
  expect((await page.getByTestId("exact").first().textContent())!.trim()).toBe(`5${",000".repeat(9)},036`);
  await page.keyboard.press("Escape");

  await app.goTo("2^4097");
  await page.getByText("beyond the limit of 2^4096").waitFor();
  await page.keyboard.press("Escape");
  await app.load(EXPLODING);
  await app.goTo("1e15");
  await button(page.getByTestId("task"), "Cancel").click();
  await page.getByTestId("task").waitFor({ state: "detached" });
  await app.goTo("1e15");
  await button(page.getByRole("contentinfo"), "Pause").click();
  await page.getByTestId("task").waitFor({ state: "detached" });
  await app.centreOn("1e9", 0);
  await app.command("reset");
  await app.expectFigure("population", 18);
  await expect.poll(async () => (await app.camera()).x).toBe(3n);
});

test("the speed goes on past flat out into powers of two, and keeps accelerating", async () => {
  const app = await browser.open();
  const slider = app.page.getByRole("slider", { name: "Speed", exact: true });
  await slider.press("End");
  expect(await slider.getAttribute("aria-valuetext")).toBe("Steps of 2⁶⁴");
  await app.command("step");
  await app.expectFigure("generation", 2n ** 64n);
  await app.command("accelerate");
  await app.command("play");
  await expect.poll(() => slider.getAttribute("aria-valuetext")).not.toBe("Steps of 2⁶⁴");
  await app.command("reset");
  await expect.poll(() => slider.getAttribute("aria-valuetext")).toBe("Steps of 2⁶⁴");
});

test("a flick glides on, and comes to rest", async () => {
  const app = await browser.open({ profile: { reducedMotion: "no-preference" } });
  // Sent from within the page, so that a slow machine cannot turn the flick into a slow drag.
  const released = await app.page.locator(".stage > canvas").evaluate((canvas) => {
    const send = (type: string, clientX: number) =>
      canvas.dispatchEvent(
        new PointerEvent(type, {
          clientX,
          clientY: 300,
          button: 1,
          pointerType: "mouse",
          isPrimary: true,
          bubbles: true,
        }),
      );
    send("pointerdown", 600);
    for (let x = 590; x >= 500; x -= 10) {
      for (const until = performance.now() + 3; performance.now() < until;);
      send("pointermove", x);
    }
    send("pointerup", 500);
    return Number(document.querySelector<HTMLElement>("[data-camera]")!.dataset.camera!.split(" ")[0]);
  });
  await expect.poll(async () => Number((await app.camera()).x)).toBeGreaterThan(released + 3);
  const moves = async () => {
    const before = await app.camera();
    await app.settle();
    return before.fx !== (await app.camera()).fx;
  };
  await expect.poll(moves).toBe(false);
});
