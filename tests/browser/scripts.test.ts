import { expect, test } from "vitest";
import { button } from "./driver.ts";
import { useBrowser } from "./harness.ts";
import { GLIDER, rle } from "./patterns.ts";

const browser = useBrowser();

const codeOf = (page) => page.getByRole("textbox", { name: "The script's code", exact: true });
const statusOf = (page) => page.getByTestId("script-status");

async function openEditor(options) {
  const app = await browser.open(options);
  await app.command("scripts");
  await button(app.page, "New script").click();
  return app;
}

async function begin({ page }, source) {
  await codeOf(page).press("Control+a");
  await page.keyboard.insertText(source);
  await page.keyboard.press("Control+Enter");
}

async function ending({ page }) {
  await page.locator("[data-testid=script-status][data-state]:not([data-state=running])").waitFor();
  return (await statusOf(page).innerText()).replace(/\s+/g, " ");
}

async function run(app, source) {
  await begin(app, source);
  return ending(app);
}

async function runExample(app, name) {
  const all = button(app.page, "All scripts");
  if (await all.isVisible()) await all.click();
  await button(app.page, new RegExp(`^${name}`)).click();
  await button(app.page, "Run").and(app.page.locator(".script-run")).click();
  expect(await ending(app)).toMatch(/^Finished/);
  return app.page.getByTestId("script-output");
}

test("a run is one undo step, and moves the selection and the camera", async () => {
  const app = await openEditor();
  await run(
    app,
    `board.setRule("HighLife"); await board.advance(4); board.pattern = Pattern.parse("3o!");
     selection.box = { x: 0, y: 0, width: 2, height: 1 }; camera.x = 2n ** 80n; camera.zoom = 4;
     print("<img src=x>", [1n], board.pattern);`,
  );
  await app.expectFigure("rule", "B36/S23");
  await app.expectFigure("generation", 4);
  expect(await app.camera()).toMatchObject({ x: 2n ** 80n, zoom: 2 });
  expect(await app.page.locator(".script-text").innerText()).toBe("<img src=x> [1]");
  await app.expectAccessible();
  await codeOf(app.page).press("Control+a");
  await app.page.keyboard.press("Escape");
  expect(await app.page.locator(":focus").innerText()).toBe("Run");

  await run(app, "selection.pattern = Pattern.empty; board.setCells([[9, 9]]);");
  await app.expectFigure("population", 2);
  await app.command("undo");
  await app.expectFigure("population", 3);
  await app.command("undo");
  await app.expectFigure("population", 36);
  await app.expectFigure("rule", "B3/S23");
  await app.expectFigure("generation", 0);
});

test("a script that fails or is greedy says why and where, and leaves the board alone", async () => {
  const app = await openEditor();
  for (const [source, told] of [
    ["let a = ;", /Unexpected token Line 2/],
    ["await libraryScene('no such thing');", /no such thing.* Line 2/],
    ["async function main() { await board.advance(3); null.x; } main();", /TypeError.* Line 2/],
    ["board.advance(5);", /needs an await.* Line 2/],
    ["Array.from({ length: 1e9 });", /over 1 GiB of memory. Line 2/],
    [
      "const all = []; for (;;) all.push(new ArrayBuffer(2 ** 24), await new Promise((done) => setTimeout(done)));",
      /over 1 GiB of memory. Line 2/,
    ],
    ["for (;;) print(1);", /printed over 2000 times/],
  ]) {
    expect(await run(app, `board.clear();\n${source}`)).toMatch(told);
  }
  await app.page.clock.install();
  await begin(app, "board.clear(); print('going'); for (;;);");
  await app.page.getByTestId("script-output").getByText("going").waitFor();
  await app.page.clock.fastForward(31_000);
  expect(await ending(app)).toMatch(/ran for over 30 seconds/);
  expect([await app.figure("population"), await app.page.locator("iframe").count()]).toEqual([36n, 0]);
});

test("each example runs", async () => {
  const app = await browser.open();
  await app.load(rle(GLIDER));
  await app.command("scripts");
  await expect.poll(() => app.page.locator(".item-row").count()).toBe(6);
  await runExample(app, "Lay out every phase");
  await app.expectFigure("population", 25);
  await runExample(app, "Tile the selection");
  await app.expectFigure("population", 5 + 12 * 20);
  const plot = await runExample(app, "Plot the population");
  const { bytes } = await app.download(() => plot.getByRole("button").click());
  expect(String(bytes)).toMatch(/^generation,population\n0,245\n/);

  await run(app, "selection.box = { x: 0, y: 0, width: 3, height: 3 };");
  await runExample(app, "Find and remove");
  await app.expectFigure("population", 0);
  expect(await (await runExample(app, "Hunt for methuselahs")).locator("tbody tr").count()).toBe(10);

  const collisions = await runExample(app, "Tabulate glider collisions");
  await collisions.locator("tr", { hasText: "1 eater" }).first().getByRole("button").click();
  await app.command("place");
  await app.expectFigure("population", 10);
});

test("a script is there after a reload and in a second tab, does not run by itself, and goes to the bin", async () => {
  const app = await openEditor();
  await codeOf(app.page).press("Control+a");
  await app.page.keyboard.insertText("board.clear();");
  await app.page.reload();
  await app.ready();
  await app.command("scripts");
  await expect.poll(() => codeOf(app.page).innerText()).toBe("board.clear();");

  const second = await browser.open({ context: app.page.context() });
  await second.command("scripts");
  await codeOf(second.page).press("End");
  await second.page.keyboard.type(" // 2");
  await expect.poll(() => codeOf(app.page).innerText()).toBe("board.clear(); // 2");
  expect([await app.figure("population"), await second.figure("population")]).toEqual([36n, 36n]);

  await button(second.page, "All scripts").click();
  await button(second.page, "Delete My script").click();
  await second.command("bin");
  await button(second.page, "Put back My script").click();
  await second.command("scripts");
  await button(second.page, /^My script/).click();
  await button(second.page, "Earlier versions").click();
  await second.page.locator(".item-row button").nth(1).click();
  await expect.poll(() => codeOf(second.page).innerText()).toBe("board.clear();");
});
