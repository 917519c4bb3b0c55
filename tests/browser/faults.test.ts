import { expect, test } from "vitest";
import { button } from "./driver.ts";
import { useBrowser } from "./harness.ts";
import { GLIDER, GLIDER_ROWS, rle, SPARK } from "./patterns.ts";

const browser = useBrowser();

test("a worker that crashes or is killed restarts from the last good board, with a notice", async () => {
  const app = await browser.open({
    // Tells the test when the page has been handed a backup.
    before: () => {
      globalThis.MessageChannel = class extends MessageChannel {
        constructor() {
          super();
          this.port1.addEventListener("message", ({ data }) => {
            if (data.value?.start?.tree) document.body.dataset.backup = String(data.value.scene.generation);
          });
        }
      };
    },
  });
  const { page } = app;
  await app.load(rle(GLIDER));
  const deaths = ["setTimeout(() => { throw new Error('crash'); })", "setTimeout(() => self.close())"];
  for (const [i, death] of deaths.entries()) {
    const at = i + 1;
    await app.goTo(String(4 * at));
    await page.locator(`body[data-backup="${4 * at}"]`).waitFor();
    await page.workers().at(-1)!.evaluate(death);
    await app.expectNotice("restarted from the last good board");
    await button(page, "Dismiss").click();
    await app.command("step");
    await app.expectFigure("generation", 4 * at + 1);
    await app.command("step-back");
    await expect.poll(() => app.litCells({ x: at, y: at, width: 3, height: 3 })).toEqual(GLIDER_ROWS);
  }
  await app.command("reset");
  await app.expectFigure("generation", 0);
});

test("a plain canvas stands in for a lost WebGL context, which comes back with the board on it", async () => {
  const app = await browser.open();
  await app.load(rle(GLIDER));
  const extension = await app.page.evaluateHandle(() =>
    document.querySelector("canvas")!.getContext("webgl2")!.getExtension("WEBGL_lose_context")!,
  );
  await extension.evaluate((it) => it.loseContext());
  await app.page.locator(".stand-in").waitFor();
  await app.page.setViewportSize({ width: 900, height: 600 });
  await app.page.locator('.stand-in > canvas[width="900"]').waitFor();
  const { x, y } = await app.cellPoint(0, 0);
  await app.page.mouse.click(x, y);
  const rows = () => app.litCells({ x: 0, y: 0, width: 3, height: 3 });
  await expect.poll(rows).toEqual(["oo.", "..o", "ooo"]);
  await extension.evaluate((it) => it.restoreContext());
  await app.page.locator(".stand-in").waitFor({ state: "detached" });
  await expect.poll(rows).toEqual(["oo.", "..o", "ooo"]);
});

test("without WebGL the board is still drawn, and gestures and drawing still work", async () => {
  const app = await browser.open({
    before: () => {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (
        this: HTMLCanvasElement,
        kind: string,
        options: object,
      ) {
        return kind === "2d" ? getContext.call(this, kind, options) : null;
      } as typeof getContext;
    },
  });
  const { mouse } = app.page;
  await app.load(rle(GLIDER));
  const { x, y } = await app.cellPoint(0, 0);
  await mouse.click(x, y);
  await mouse.down({ button: "middle" });
  await mouse.move(x + 220, y);
  await mouse.up({ button: "middle" });
  await expect.poll(async () => (await app.camera()).x).toBe(-9n);
  await expect.poll(() => app.litCells({ x: 0, y: 0, width: 3, height: 3 })).toEqual(["oo.", "..o", "ooo"]);
});

test("with no canvas at all the page says why it cannot draw, and still runs", async () => {
  const app = await browser.open({
    before: () => void (HTMLCanvasElement.prototype.getContext = () => null),
  });
  expect(await app.page.getByTestId("fault").textContent()).toContain("WebGL");
  await app.command("step");
  await app.expectFigure("generation", 1);
});

test("endless growth stops at the memory ceiling, with the board intact and exportable", async () => {
  const app = await browser.open();
  const { page } = app;
  await app.load(rle(Array(60).fill(SPARK).join("200$"), { rule: "B2/S" }));
  await app.command("settings");
  await page.getByLabel("Memory ceiling").fill("16");
  await page.getByRole("radio", { name: "cells", exact: true }).check();
  await page.keyboard.press("Escape");
  await app.goTo("1e9");
  await app.expectNotice(/memory/i);
  await app.settle();
  const [generation, population] = [await app.figure("generation"), await app.figure("population")];
  expect(generation).toBeGreaterThan(10n);
  const { bytes } = await app.download(() => app.command("save-rle"));
  await app.command("clear");
  await app.expectFigure("population", 0);
  await app.load(bytes);
  await app.expectFigure("generation", generation);
  await app.expectFigure("population", population);
});
