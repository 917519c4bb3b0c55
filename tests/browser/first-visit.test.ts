import { expect, test } from "vitest";
import { button } from "./driver.ts";
import { dragFinger, expectBox } from "./editing.ts";
import { useBrowser } from "./harness.ts";
import { GLIDER, rle } from "./patterns.ts";

const browser = useBrowser();

const atStep = (app, step) => app.page.locator(`.tour[data-step="${step}"][aria-busy="false"]`).waitFor();
const expectDone = (app, text = "") =>
  app.page.locator(".tour-response[data-done]", { hasText: text }).waitFor();
const press = async (app, ...keys) => {
  for (const key of keys) await app.page.keyboard.press(key);
};

/** Once the eater has its place, the gun's board repeats. */
async function expectGunStopped(app) {
  await expectDone(app, "No glider gets past");
  await app.goTo("3000");
  await app.expectFigure("generation", 3000);
  await app.expectFigure("population", 53);
}

test("the tour is offered once, is done by keyboard, and leaves the visitor's board as it was", async () => {
  const app = await browser.open();
  const { page } = app;
  await page.getByTestId("hint").getByText("Game of Life").waitFor();
  await page.reload();
  await app.ready();
  expect(await page.getByTestId("hint").count()).toBe(0);
  await app.load(rle(GLIDER));
  await press(app, "k", "ArrowUp", "ArrowUp", "ArrowUp", "x", "Escape");
  await app.expectFigure("population", 6);

  await press(app, "Control+k", ..."tutor", "Enter");
  await atStep(app, 1);
  await press(app, "k", "ArrowDown", "ArrowDown");
  await expectDone(app, "Empty with 3 neighbours, so it will come alive");
  await app.expectAccessible();
  await press(app, "PageDown");
  await atStep(app, 2);
  await press(app, "k", "Shift+ArrowRight", "Shift+ArrowRight", "Space");
  await expectDone(app);
  await press(app, "PageDown");
  await atStep(app, 3);
  await press(app, "n");
  await expectDone(app);
  await press(app, "PageDown");
  await atStep(app, 4);
  await press(app, "Shift+ArrowRight");
  await expectBox(app, [34, 20, 4, 4]);
  await press(app, "Enter");
  await expectGunStopped(app);
  await press(app, "PageDown");
  await atStep(app, 5);
  await press(app, "f");
  await expectDone(app, "98,383 cells");
  await press(app, "PageDown");
  await atStep(app, 6);
  await press(app, "Escape");
  await page.getByTestId("tour").waitFor({ state: "detached" });
  await app.expectFigure("population", 6);
  await press(app, "Control+z");
  await app.expectFigure("population", 5);
  // What was drawn on the tour was only practice.
  await app.command("earlier-boards");
  await page.locator(".item-row").first().waitFor();
  expect(
    await page
      .locator(".item-row")
      .filter({ hasText: /Untitled|Gosper glider gun, edited/ })
      .count(),
  ).toBe(0);
});

test("a finger places the tour's eater, and a long press opens the board's menu and leaves no mark", async () => {
  const app = await browser.open({ phone: true, dark: true });
  const { page } = app;
  const tap = async (x, y) => {
    const point = await app.cellPoint(x, y);
    await page.touchscreen.tap(point.x, point.y);
  };
  await page.getByTestId("hint").getByText("Take the tour").tap();
  await atStep(app, 1);
  await tap(1, 0);
  await expectDone(app, "Alive with 1 neighbour, so it will die");
  const goOnTo = async (step) => {
    await button(page, "Next").tap();
    await atStep(app, step);
  };
  await goOnTo(2);
  await goOnTo(3);
  const ring = await page.locator(".ship-ring").boundingBox();
  await page.touchscreen.tap(ring.x + ring.width / 2, ring.y + ring.height / 2);
  await expectDone(app, "The camera rides with it");
  await expect.poll(() => app.figure("generation")).toBeGreaterThan(0n);
  await goOnTo(4);
  await dragFinger(app, [23, 21], [33, 23]);
  await tap(35, 21);
  await expectGunStopped(app);
  await button(page, "End the tour").tap();
  await app.expectFigure("population", 36);

  const device = await page.context().newCDPSession(page);
  await device.send("Input.dispatchTouchEvent", {
    type: "touchStart",
    touchPoints: [await app.cellPoint(5, 25)],
  });
  await page.locator(".board-menu").waitFor();
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await app.expectAccessible();
  expect(await app.figure("population")).toBe(36n);
  await page.locator(".board-menu").getByText("Flip this cell").tap();
  await expect.poll(() => app.litCells({ x: 4, y: 25, width: 3, height: 1 })).toEqual([".o."]);
});

test("the board's menu acts on what was under the pointer, and the palette finds every command", async () => {
  const app = await browser.open();
  const { page } = app;
  const menuAt = async (x, y) => {
    const point = await app.cellPoint(x, y);
    await page.mouse.click(point.x, point.y, { button: "right" });
    await page.locator(".board-menu").waitFor();
    return page.locator(".board-menu .menu-title").allInnerTexts();
  };
  await app.load(rle(`${GLIDER}17b2o$20b2o`));
  expect(await menuAt(10, 8)).not.toContain("Follow it");
  await press(app, "Escape", "Control+a");
  await page.getByTestId("selection").waitFor();
  expect(await menuAt(10, 1)).toContain("Cut");
  await press(app, "Escape", "Escape");
  expect(await menuAt(1, 2)).toContain("Follow it");
  await page.locator(".board-menu").getByText("Follow it").click();
  await page.getByTestId("following").filter({ hasText: "glider" }).waitFor();
  await app.expectFigure("population", 9);

  const titles = await page
    .locator(".menus.wide .menu-item:not([data-command=palette]) .menu-title")
    .allTextContents();
  await press(app, "Control+k");
  await app.expectAccessible();
  const missed = await page.getByRole("combobox").evaluate(
    (field, titles) =>
      titles.filter((title) => {
        field.value = title;
        field.dispatchEvent(new Event("input"));
        return ![...document.querySelectorAll("[role=option]")].some((it) => it.textContent.includes(title));
      }),
    titles,
  );
  expect([titles.length > 40, missed]).toEqual([true, []]);
  await page.getByRole("combobox").fill("step for");
  await press(app, "Enter");
  await app.expectFigure("generation", 1);
});

test("auto-fit waits out the tour, and does not take the tour's camera", async () => {
  const app = await browser.open();
  await app.command("auto-fit");
  await app.command("tour");
  await atStep(app, 1);
  for (const step of [2, 3]) {
    await app.page.keyboard.press("PageDown");
    await atStep(app, step);
  }
  await button(app.page, "Show me").click();
  await app.page.getByTestId("following").waitFor();
  await button(app.page, "End the tour").click();
  await app.expectFigure("population", 36);
  await app.goTo("40000");
  await expect.poll(async () => (await app.camera()).zoom).toBeLessThan(-3);
});
