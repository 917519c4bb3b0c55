import { GifReader } from "omggif";
import { afterAll, expect, test } from "vitest";
import { decodeVideo, HAS_FFMPEG, middleOfInk } from "../video.ts";
import { button } from "./driver.ts";
import { useBrowser } from "./harness.ts";
import { serveSite } from "./static-server.ts";

const browser = useBrowser();
const site = await serveSite();
afterAll(() => site.close());
const GLIDER = "x = 3, y = 3\nbo$2bo$3o!";

async function openFilmDialog(app, format) {
  await app.command("export-film");
  const dialog = app.page.getByRole("dialog");
  await dialog.getByLabel("Format").selectOption(format);
  await dialog.getByLabel("Picture size").selectOption("custom");
  await dialog.getByLabel("Width").fill("160");
  await dialog.getByLabel("Height").fill("96");
  return { dialog, download: button(dialog, "Download") };
}

test.skipIf(!HAS_FFMPEG)("a WebM follows a ship, and its preview leaves the board where it was", async () => {
  const app = await browser.open({ dark: true });
  await app.load(GLIDER);
  const { dialog, download } = await openFilmDialog(app, "webm");
  await dialog.getByLabel("Camera").selectOption("follow");
  await dialog.getByLabel("Generations a frame").fill("1e6");
  await dialog.getByLabel("Seconds").fill("0.5");
  await dialog.getByLabel("Cell size").fill("6");
  await dialog.getByText("generations 0 to 14,000,000").waitFor();
  await app.expectAccessible();

  await button(dialog, "Play on the board").click();
  await app.page.getByText("The end of the film").waitFor();
  await app.expectFigure("generation", 14_000_000);
  expect((await app.camera()).x).toBe(3_500_001n);
  await app.page.keyboard.press("Escape");
  await app.expectFigure("generation", 0);

  const video = decodeVideo((await app.download(() => download.click())).bytes);
  expect(video).toMatchObject({ width: 160, height: 96, frames: 15 });
  const { x, y } = middleOfInk(video);
  expect(Math.hypot(x - 80, y - 48)).toBeLessThan(6);
});

test("a zoom out from a followed ship ends on the whole pattern", async () => {
  const app = await browser.open();
  await app.load(GLIDER);
  await app.command("next-ship");
  await app.page.getByTestId("following").waitFor();
  await app.command("export-film");
  await app.page.getByLabel("Camera").selectOption("zoom-out");
  expect(await app.page.getByRole("combobox", { name: /^Area/ }).inputValue()).toBe("pattern");
});

test("an export goes on when its choices change or its dialog closes, and says so if it is cancelled", async () => {
  const app = await browser.open();
  const { page } = app;
  await app.load(GLIDER);
  const { dialog, download } = await openFilmDialog(app, "gif");
  await dialog.getByLabel("Frames").fill("600");
  const { bytes } = await app.download(async () => {
    // In one turn, so that the export cannot be over before the change.
    await download.evaluate((button) => {
      button.click();
      button.form.querySelector("input[type=checkbox]").click();
    });
    await page.keyboard.press("Escape");
  });
  expect(new GifReader(bytes).numFrames()).toBe(600);
  await app.expectNotice("the choices that it was started with");

  await openFilmDialog(app, "webm");
  await dialog.getByLabel("Seconds").fill("3000");
  await download.click();
  await button(page.getByTestId("task").filter({ hasText: "left" }), "Cancel").click();
  await app.expectNotice("no file was made");
});

test("key shots are set from the board, saved as waypoints, and play when the file is opened", async () => {
  const app = await browser.open();
  const { page } = app;
  await app.load(GLIDER);
  const { dialog } = await openFilmDialog(app, "gif");
  await dialog.getByLabel("Camera").selectOption("shots");
  await button(dialog, "Set key shots on the board…").click();
  const add = button(page, "Add this view");
  await add.click();
  await page.getByLabel("Hold").waitFor();
  await app.goTo("40");
  await app.expectFigure("generation", 40);
  await app.centreOn(11, 11);
  await add.click();
  await page.getByLabel("Move").fill("1.5");
  await page.getByLabel("Caption").last().fill("<b>At #G");
  await app.expectAccessible();
  const { bytes } = await app.download(() => button(page, "Save RLE").click());
  expect(String(bytes)).toMatch(/\[\[ T 40 GPS 27 STEP 1 X 10\.5 Y 10\.5 ZOOM \d+ "<b>At #G" \]\]/);

  await app.load(`#C [[ STOP 30 ]]\n${bytes}`);
  await app.command("play");
  await app.expectFigure("generation", 30);
  const caption = page.getByText("<b>At 30");
  const { x, y } = await caption.boundingBox();
  expect(
    await page.evaluate(() => document.querySelector("[data-testid=labels] svg").clientHeight),
  ).toBeGreaterThan(400);
  expect([x > 0, y > 400]).toEqual([true, true]);
  // Three quarters of the way, eased, from 1.5 to 11.5.
  expect([9n, 10n]).toContain((await app.camera()).x);
  const speed = () => page.getByRole("slider", { name: "Speed", exact: true }).getAttribute("aria-valuetext");
  expect(await speed()).toBe("Scripted");
  await page.mouse.move(300, 300);
  await page.mouse.wheel(0, 200);
  await caption.waitFor({ state: "detached" });
  await expect.poll(speed).toContain("gen/s");
});

test("the element plays waypoints, with their captions, arrows and colours", async () => {
  const script = `#C [[ AUTOSTART ZOOM 8 X 0 Y 0 COLOR BACKGROUND Navy COLOR ARROW Red ARROW 0 0 9 0 8 STOP 12
#C PAUSE 1 "Wait" T 24 LINEAR X X 10 "Go" ]]`;
  const page = await browser.visit({
    url: site.page(`<farlife-viewer width="400" height="300">${script}\n${GLIDER}</farlife-viewer>`),
    profile: { reducedMotion: "no-preference" },
  });
  const viewer = page.locator("farlife-viewer");
  await expect.poll(() => viewer.evaluate((it) => [it.generation, it.playing])).toEqual([12n, false]);
  await viewer.getByText("Go", { exact: true }).waitFor();
  expect(await viewer.locator("option:checked").textContent()).toBe("Scripted");
  // The camera is half way from x = 1 to 11, so the arrow's tail is 5.5 cells left of the middle.
  const middle = await viewer.locator("canvas").evaluate((canvas) => canvas.clientWidth / 2);
  const tail = parseFloat((await viewer.locator('path[stroke="#ff0000"]').getAttribute("d")).slice(1));
  expect(Math.abs(tail - (middle - 44))).toBeLessThan(4);
  expect(await viewer.locator(".frame").evaluate((frame) => frame.style.getPropertyValue("--board"))).toBe(
    "rgb(0 0 128)",
  );
});
