/** Makes the README's pictures with the built product: a film from the command, and a screenshot of the page. */
import { execFile } from "node:child_process";
import { mkdir, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { launchChromium } from "../tests/browser/chromium.ts";
import { Driver } from "../tests/browser/driver.ts";
import { serveBuiltApp } from "../tests/browser/static-server.ts";

const FARLIFE = fileURLToPath(new URL("../dist/cli/farlife.js", import.meta.url));
const FOLDER = new URL("../docs/images/", import.meta.url);

async function arriveAt(app: Driver, generation: number): Promise<void> {
  await app.goTo(String(generation));
  await app.expectFigure("generation", generation);
  await app.settle();
}

/** One of eight gliders goes round four reflectors. A first lap draws the route, and the second loops. */
async function makeDemo(): Promise<void> {
  const camera = "-g 344 --follow 25,17 --route --size 720x360 --cell-size 6";
  const film = `${camera} --colour-by behaviour --frames 344 --fps 33.33`;
  const output = fileURLToPath(new URL("demo.gif", FOLDER));
  const line = ["run", "-s", "p43-snark-loop", ...film.split(" "), "-o", output];
  await promisify(execFile)(process.execPath, [FARLIFE, ...line]);
}

/** The first visit's gun, with the camera on one of its gliders and the library open. */
async function takeScreenshot(app: Driver): Promise<Buffer> {
  const { page } = app;
  await app.command("library");
  await page.getByRole("combobox", { name: "Group", exact: true }).selectOption("Guns");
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
  await makeDemo();
  await writeFile(new URL("screenshot.png", FOLDER), await takeScreenshot(app));
} finally {
  await browser.close();
  server.close();
}
