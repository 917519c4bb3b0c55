/** Makes the README's pictures with the built product: a screenshot of the page, and a GIF from its export dialog. */
import { mkdir, writeFile } from "node:fs/promises";
import { launchChromium } from "../tests/browser/chromium.ts";
import { Driver } from "../tests/browser/driver.ts";
import { serveBuiltApp } from "../tests/browser/static-server.ts";

const FOLDER = new URL("../docs/images/", import.meta.url);

async function arriveAt(app: Driver, generation: number): Promise<void> {
  await app.goTo(String(generation));
  await app.expectFigure("generation", generation);
  await app.settle();
}

/** The first visit's glider gun, with its trails. */
async function exportGif(app: Driver): Promise<Buffer> {
  await app.command("export");
  const dialog = app.page.getByRole("dialog");
  await dialog.getByLabel("Format").selectOption("gif");
  await dialog.getByLabel("Cell size").fill("12");
  await dialog.getByLabel("Margin").fill("5");
  await dialog.getByLabel("Grid").check();
  return (await app.download(() => dialog.getByRole("button", { name: "Download" }).click())).bytes;
}

/** The same gun, with the camera on one of its gliders and the library open. */
async function takeScreenshot(app: Driver): Promise<Buffer> {
  const { page } = app;
  await app.command("library");
  await page.getByRole("combobox", { name: "Group" }).selectOption("Guns");
  await arriveAt(app, 168);
  await app.centreOn(29, 15);
  await app.command("follow");
  const { x, y } = await app.cellPoint(29, 15);
  await page.mouse.click(x, y);
  await page.getByTestId("following").waitFor();
  await page.keyboard.press("[");
  await arriveAt(app, 184);
  await page.locator(":focus").blur();
  return page.screenshot();
}

const [browser, server] = await Promise.all([launchChromium(), serveBuiltApp()]);
try {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 720 },
    colorScheme: "dark",
    reducedMotion: "reduce",
  });
  await page.goto(server.plainUrl);
  const app = new Driver(page);
  await app.ready();
  await app.command("heatmap");
  await mkdir(FOLDER, { recursive: true });
  await writeFile(new URL("demo.gif", FOLDER), await exportGif(app));
  await writeFile(new URL("screenshot.png", FOLDER), await takeScreenshot(app));
} finally {
  await browser.close();
  server.close();
}
