import { expect, test } from "vitest";
import { button } from "./driver.ts";
import { useBrowser } from "./harness.ts";
import { GLIDER, rle } from "./patterns.ts";
import { watchWeight } from "./weight.ts";

const browser = useBrowser();

test("the first board shows within 267 kB", async () => {
  let weigh;
  await browser.open({ isolated: true, onPage: (page) => (weigh = watchWeight(page)) });
  const bytes = await weigh();
  expect(bytes).toBeGreaterThan(200_000);
  expect(bytes).toBeLessThanOrEqual(267_000);
});

test("digits are equally wide in the built page, so that a running count does not jitter", async () => {
  const { page } = await browser.open();
  const digits = await page
    .getByTestId("generation")
    .evaluate((count) => getComputedStyle(count).fontVariantNumeric);
  expect(digits).toBe("tabular-nums");
});

test("a pattern's script directs its own board, and leaves the settings alone", async () => {
  const app = await browser.open({ profile: { reducedMotion: "no-preference" } });
  const { page } = app;
  const script =
    '#C [[ AUTOSTART GPS 50 STEP 2 STOP 8 ZOOM 8 X 10 THEME Blues TRACK 1/4 1/4 LABEL 1 9 8 "<i>Hi" ]]';
  const theme = () => page.locator("html").getAttribute("data-theme");
  await app.load(`${script}\n${rle(GLIDER)}`);
  await app.expectFigure("generation", 8);
  await page.getByText("100 gen/s").waitFor();
  expect(await app.camera()).toEqual({ x: 13n, y: 3n, fx: 0, fy: 0.5, zoom: 3 });
  expect([await theme(), await page.getByTestId("labels").textContent()]).toEqual(["dark", "<i>Hi"]);

  await button(page.getByTestId("script"), "Turn off").click();
  await page.getByText("30 gen/s").waitFor();
  await expect.poll(theme).toBe("light");
  expect(await page.getByTestId("labels").textContent()).toBe("");

  await app.load(`#C [[ THEME Blues GPS 5 KILLGLIDERS ]]\n${rle(GLIDER)}`);
  await page.getByText("5 gen/s").waitFor();
  await app.expectNotice("KILLGLIDERS");
  await app.load(rle(GLIDER));
  await page.getByText("30 gen/s").waitFor();
  expect([await theme(), await app.figure("generation"), await page.getByTestId("notice").count()]).toEqual([
    "light",
    0n,
    0,
  ]);
});
