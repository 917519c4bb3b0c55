import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { button, Driver } from "./driver.ts";
import { useBrowser } from "./harness.ts";

const browser = useBrowser();

const EVERY_PART = "**/assets/*";

/** Holds back the requests for some files, the worker's too. Returns the way to let them through. */
async function hold(page: Page, files: string): Promise<() => void> {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.context().route(files, (route) => released.then(() => route.continue()));
  return release;
}

test("what is asked for and typed while code loads ends as it would on a fast connection", async () => {
  const app = await browser.open();
  const { page } = app;
  const release = await hold(page, EVERY_PART);

  // A menu needs no download.
  await button(page, "Edit").click();
  const menu = await page.locator(".menu:popover-open").boundingBox();
  expect(menu!.x).toBeCloseTo((await button(page, "Edit").boundingBox())!.x, -1);
  await page.keyboard.press("Escape");

  // On the board, Enter runs, E chooses the eraser and R clears.
  await page.keyboard.press("Shift+J");
  await page.keyboard.type("1e3");
  await page.keyboard.press("Tab");
  await page.keyboard.type("-78");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("\nbeater");
  await page.getByRole("progressbar", { name: "Working" }).waitFor();
  release();
  await expect.poll(() => page.locator(".panel input:focus").inputValue()).toBe("eater");
  expect(await app.camera()).toMatchObject({ x: 1000n, y: -7n });
  await app.expectFigure("population", 36);
  await app.expectFigure("generation", 0);
  await page.getByRole("progressbar").waitFor({ state: "detached" });
});

test("keys are kept until a panel appears, though it needs a second download", async () => {
  const app = await browser.open();
  const { page } = app;
  const release = await hold(page, "**/assets/worker-*");
  const asked = page.context().waitForEvent("request", (request) => request.url().includes("/worker-"));
  await page.keyboard.press("u");
  await asked;
  // On the board, B opens the library, S chooses a tool and Enter runs.
  await page.keyboard.type("b357/s48\n");
  release();
  await app.expectFigure("rule", "B357/S48");
  await app.expectFigure("generation", 0);
});

test("kept keys go past the button or the field that has the focus, and into a field of several lines", async () => {
  const app = await browser.open();
  const { page } = app;
  await page.keyboard.press("u");
  await page.locator(".panel input:focus").waitFor();
  const release = await hold(page, EVERY_PART);
  await app.command("describe");
  await button(page, "Edit").focus();
  await page.keyboard.type("My ");
  await page.locator(".panel [name=rule]").focus();
  await page.keyboard.type("gun");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Tab");
  await page.keyboard.type("\nNew");
  release();
  await expect.poll(() => page.locator("dialog textarea").inputValue()).toContain("\nNew");
  expect(await page.locator("dialog [name=name]").inputValue()).toBe("My gun");
});

test("nothing overtakes a cut while its code loads, and a paste brings back what was cut", async () => {
  const app = await browser.open();
  const { page } = app;
  await app.load("x = 3, y = 1\n3o!");
  const [from, to, beside] = await Promise.all([
    app.cellPoint(-1, -1),
    app.cellPoint(3, 1),
    app.cellPoint(1, 1),
  ]);
  const release = await hold(page, EVERY_PART);
  await page.keyboard.press("s");
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 2 });
  await page.mouse.up();
  await page.keyboard.press("Control+x");
  await page.keyboard.press("d");
  await page.mouse.click(beside.x, beside.y);
  await page.keyboard.press("Control+v");
  release();
  await button(page, "Place").waitFor();
  await app.expectFigure("population", 1);
});

test("nothing comes late that the person has called off or moved on from", async () => {
  const app = await browser.open();
  const { page } = app;
  await app.goTo("60");
  await app.expectFigure("generation", 60);
  const release = await hold(page, EVERY_PART);
  await page.keyboard.type("or");
  await page.keyboard.press("Escape");
  await page.keyboard.press("n");
  await page.getByTestId("task").waitFor();
  await page.keyboard.press("ArrowRight");
  const panned = await app.camera();
  release();
  await page.getByTestId("task").waitFor({ state: "detached" });
  await page.keyboard.press("b");
  await page.getByRole("heading", { name: "Library" }).waitFor();
  expect(await page.locator("dialog[open], [data-testid=following]").count()).toBe(0);
  expect(await app.camera()).toEqual(panned);
  await app.expectFigure("population", 46);
});

test("a late save does not write another board, and a failed download is tried again", async () => {
  const app = await browser.open();
  const { page } = app;
  const release = await hold(page, EVERY_PART);
  await page.keyboard.press("Control+s");
  await page.mouse.click(100, 300);
  await app.expectFigure("population", 37);
  release();
  await app.expectNotice("changed before it could be saved");

  // A style sheet fails here, since older browsers never ask twice for a module.
  await page.route("**/exporter-*.css", (route) => route.abort(), { times: 1 });
  await app.command("export");
  await app.expectNotice("could not be downloaded");
  await app.command("export");
  await page.locator("dialog[open]").waitFor();
  expect(browser.takeProblems()).toEqual([expect.stringContaining("ERR_FAILED")]);
});

test("the page takes no edits before its first board, and a paste waits for that", async () => {
  let held;
  const page = await browser.visit({ onPage: (it) => (held = hold(it, "**/best-known-*")) });
  await page.getByText("Loading the board…").waitFor();
  expect(await page.evaluate(() => document.elementFromPoint(100, 300).nodeName)).not.toBe("CANVAS");
  await page.keyboard.press("e");
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "x = 3, y = 1\n3o!");
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  (await held)();
  const app = new Driver(page);
  await button(page, "Place").waitFor();
  await app.expectFigure("population", 36);
  await page.keyboard.press("Escape");
  await button(page, "Draw").and(page.locator('[aria-pressed="true"]')).waitFor();
});

test("while the code that saves cannot be downloaded, the page says that work is not being saved", async () => {
  const failSaving = async (route) => {
    const response = await route.fetch();
    return (await response.text()).includes("the saved board is damaged")
      ? route.abort()
      : route.fulfill({ response });
  };
  const app = await browser.open({
    onPage: (page) => void page.context().route("**/assets/worker-*", failSaving),
  });
  await app.expectNotice(/Your work is not being saved.*could not be downloaded/);
  await app.page.mouse.click(100, 300);
  await app.expectFigure("population", 37);
  const leaving = () => !dispatchEvent(new Event("beforeunload", { cancelable: true }));
  expect(await app.page.evaluate(leaving)).toBe(true);
  // The page keeps trying, so a request may be under way.
  await app.page.context().unrouteAll({ behavior: "ignoreErrors" });
  await app.page.context().close();
  expect(browser.takeProblems().filter((problem) => !problem.includes("ERR_FAILED"))).toEqual([]);
});
