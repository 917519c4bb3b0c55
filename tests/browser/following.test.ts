import { expect, test } from "vitest";
import type { Driver } from "./driver.ts";
import { useBrowser } from "./harness.ts";
import { saved } from "./keeping-helpers.ts";

const browser = useBrowser();

const chipSays = (app: Driver, text: string) =>
  app.page.getByTestId("following").filter({ hasText: text }).waitFor();

async function arriveAt(app: Driver, generation: bigint) {
  await app.goTo(String(generation));
  await app.expectFigure("generation", generation);
}

async function expectGliderAtCentre(app: Driver) {
  const count = async () => {
    const { x, y } = await app.camera();
    const rows = await app.litCells({ x: x - 3n, y: y - 3n, width: 7, height: 7 });
    return rows.join("").replaceAll(/[^o]/g, "").length;
  };
  await expect.poll(count).toBe(5);
}

test("a glider is followed round a loop, through a jump, a reload and the list of legs", async () => {
  const app = await browser.open({ hash: "pattern=snark-loop" });
  await app.page.keyboard.press("n");
  await chipSays(app, "glider, north-east");
  await arriveAt(app, 536n * 10n ** 10n + 80n);
  await chipSays(app, "in a reaction");
  await chipSays(app, "loop of period 536");
  expect(await app.page.getByTestId("route").getAttribute("d")).toMatch(/^M.*L/);

  await app.page.getByTestId("following").getByLabel("The signal's route").click();
  await app.page.getByTestId("legs").getByText("glider, south-west").click();
  await app.expectFigure("generation", 229n);
  await arriveAt(app, 345n);
  await chipSays(app, "in a reaction");
  await app.expectAccessible();
  await saved(app);
  await app.page.reload();
  await app.ready();
  await chipSays(app, "in a reaction");
  await arriveAt(app, 420n);
  await chipSays(app, "glider, north-west");
  await expectGliderAtCentre(app);
});

test("a fork is taken by a tap", async () => {
  const app = await browser.open({ hash: "pattern=syringe-duplicator", phone: true });
  await app.command("next-ship");
  await chipSays(app, "glider");
  await arriveAt(app, 320n);
  const fork = app.page.getByTestId("fork").first();
  const heading = (await fork.getAttribute("aria-label"))!.split(": ")[1];
  await fork.dispatchEvent("click");
  await chipSays(app, heading);
  await expectGliderAtCentre(app);
});

test("an ending is named, and can be watched again", async () => {
  const app = await browser.open({ hash: "pattern=block-synthesis" });
  await app.page.keyboard.press("n");
  await chipSays(app, "glider");
  await arriveAt(app, 5000n);
  await app.expectNotice(/The glider became a block at generation \d+\./);
  await app.page.getByText("Go back and watch").click();
  await expect.poll(() => app.figure("generation")).toBeLessThan(1000n);
  await app.expectNotice(/became a block/);
});
