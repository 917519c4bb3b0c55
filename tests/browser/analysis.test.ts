import { expect, test } from "vitest";
import type { Driver } from "./driver.ts";
import { useBrowser } from "./harness.ts";

const browser = useBrowser();

const GLIDER_AND_EATER = "#CXRLE Pos=0,0\nx = 24, y = 24\nbo$2bo$3o18$20b2o$20bobo$22bo$22b2o!";
const R_PENTOMINO = "x = 3, y = 3\nb2o$2o$bo!";

async function arriveAt(app: Driver, generation: bigint) {
  await app.goTo(String(generation));
  await app.expectFigure("generation", generation);
  await app.settle();
}

/** The live cells that the canvas shows within `radius` of its centre, as offsets from that centre. */
async function cellsAtCentre(app: Driver, radius: number) {
  const { x, y, fx, fy } = await app.camera();
  const side = 2 * radius + 1;
  const rows = await app.litCells({
    x: x - BigInt(radius),
    y: y - BigInt(radius),
    width: side,
    height: side,
  });
  return rows.flatMap((row, j) =>
    [...row].flatMap((cell, i) => (cell === "o" ? [[i - radius + 0.5 - fx, j - radius + 0.5 - fy]] : [])),
  );
}

/** It waits, since the camera may come to a ship in more than one move. */
async function expectGliderAtCentre(app: Driver) {
  const look = async () => {
    const cells = await cellsAtCentre(app, 3);
    const offsets = [0, 1].map((axis) => cells.reduce((sum, cell) => sum + cell[axis], 0) / 5);
    return { cells: cells.length, isCentred: offsets.every((offset) => Math.abs(offset) < 0.4) };
  };
  await expect.poll(look).toEqual({ cells: 5, isCentred: true });
}

/** Where the camera would be at generation 0 if it had always flown south-east at c/4, in quarter cells. */
async function launchPoint(app: Driver) {
  const [{ x, y, fx, fy }, generation] = [await app.camera(), await app.figure("generation")];
  return [Number(4n * x - generation) + 4 * fx, Number(4n * y - generation) + 4 * fy].map((value) =>
    value.toFixed(2),
  );
}

test("a clicked glider stays at the centre through running, jumps, zooming and rewinding", async () => {
  const app = await browser.open();
  const following = app.page.getByTestId("following");
  await arriveAt(app, 48n);
  await app.command("follow");
  const { x, y } = await app.cellPoint(29, 15);
  await app.page.mouse.click(x, y);
  await following.filter({ hasText: "glider, south-east" }).waitFor();
  await app.settle();
  await expectGliderAtCentre(app);
  const start = await launchPoint(app);

  await app.page.keyboard.press("Space");
  await expect.poll(() => app.figure("generation"), { timeout: 30_000 }).toBeGreaterThan(90n);
  await app.page.keyboard.press("Space");
  for (const generation of [10n ** 9n + 1n, 2n ** 60n + 2n, 63n]) {
    await arriveAt(app, generation);
    await expectGliderAtCentre(app);
    expect(await launchPoint(app)).toEqual(start);
    await app.page.keyboard.press(generation === 63n ? "]" : "[");
  }
  await arriveAt(app, 0n);
  await following.filter({ hasText: "not born yet" }).waitFor();
  await app.page.keyboard.press("Escape");
  await following.waitFor({ state: "detached" });
});

test("a followed glider that meets an eater is reported, and the camera stops there", async () => {
  const app = await browser.open({ phone: true });
  await app.load(GLIDER_AND_EATER);
  await app.command("follow");
  const { x, y } = await app.cellPoint(2, 0);
  await app.page.touchscreen.tap(x + 12, y);
  await app.page.getByTestId("following").waitFor();
  await app.expectAccessible();
  await arriveAt(app, 10n ** 9n);
  await app.expectNotice(/The glider was eaten at generation \d\d\./);
  await app.page.getByTestId("following").waitFor({ state: "detached" });
  const camera = await app.camera();
  expect([camera.x, camera.y].every((value) => value > 15n && value < 22n)).toBe(true);
});

test("the census lists the R-pentomino's objects, and markers and keys lead to its gliders", async () => {
  const app = await browser.open({ dark: true });
  await app.load(R_PENTOMINO);
  await app.page.keyboard.press("c");
  await app.page.getByText("Settled at generation 1,103").waitFor();
  await app.expectFigure("population", 116);
  const rows = app.page.getByTestId("census").getByRole("button");
  const texts = (await rows.allInnerTexts()).map((text) => text.replace(/\n.*\n/s, " "));
  expect(texts).toEqual(["block 8", "glider 6", "blinker 4", "beehive 4", "boat 1", "ship 1", "loaf 1"]);

  await expect.poll(async () => (await app.camera()).zoom).toBeLessThan(3);
  await rows.first().click();
  await rows.first().click();
  await rows.filter({ hasText: "2 of 8" }).waitFor();
  await app.page.locator(".highlight").waitFor();
  await expect.poll(() => cellsAtCentre(app, 1)).toHaveLength(4);

  await app.page.keyboard.press("Shift+F");
  await expect.poll(async () => (await app.camera()).zoom).toBeLessThan(3);
  await app.page.locator(".ship-arrow").first().waitFor();
  await app.expectAccessible();
  await app.page.locator(".ship-arrow").first().click();
  await app.page.getByTestId("following").waitFor();
  await app.settle();
  await expectGliderAtCentre(app);
  const first = await app.camera();
  await app.page.keyboard.press("n");
  await expect.poll(() => app.camera()).not.toEqual(first);
  await app.settle();
  await expectGliderAtCentre(app);
  await app.page.mouse.move(300, 300);
  await app.page.mouse.down({ button: "middle" });
  await app.page.mouse.move(360, 320, { steps: 3 });
  await app.page.mouse.up({ button: "middle" });
  await app.page.getByTestId("following").waitFor({ state: "detached" });
});

test("the gun is identified, and auto-fit keeps its stream in view until the user zooms", async () => {
  const app = await browser.open();
  await app.command("identify");
  await app.page.getByTestId("verdict").filter({ hasText: "period-30 glider gun" }).waitFor();
  const block = await app.cellPoint(0, 4);
  await app.page.mouse.move(block.x, block.y);
  await app.page.keyboard.press("i");
  await app.page.locator(".highlight").waitFor();
  await app.page.keyboard.press("a");
  await arriveAt(app, 4_000_000n);
  const place = () => app.camera().then(({ x, zoom }) => [Math.round(Number(x) / 1e4), Math.floor(zoom)]);
  await expect.poll(place).toEqual([50, -12]);
  await app.page.keyboard.press("]");
  await arriveAt(app, 40_000_000n);
  expect((await app.camera()).x).toBeLessThan(10n ** 6n);
});
