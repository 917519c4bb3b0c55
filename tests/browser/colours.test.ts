import { afterAll, expect, test } from "vitest";
import { BEHAVIOURS, tintColour } from "../../packages/engine/src/raster/colours.ts";
import { useBrowser } from "./harness.ts";
import { serveSite } from "./static-server.ts";

const browser = useBrowser();
const site = await serveSite();
afterAll(() => site.close());

/** A block at (0, 0), a blinker at (6, 0), and a glider whose bottom row begins at (14, 2). */
const ZOO = "x = 17, y = 3, rule = B3/S23\n2o4b3o6bo$2o14bo$14b3o!";
const colourOf = (name) => tintColour("behaviour", BEHAVIOURS.indexOf(name) + 1, false);

function withoutWebGl() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    return kind === "webgl2" ? null : getContext.call(this, kind, ...rest);
  };
}

test.each([
  ["WebGL", undefined],
  ["a plain canvas", withoutWebGl],
])("V colours by behaviour and Shift+V by age, on %s", async (_, before) => {
  const app = await browser.open({ before });
  await app.load(ZOO);
  const cells = async () => {
    const rows = await app.cellColours({ x: 0, y: 0, width: 17, height: 3 });
    return [rows[0][0], rows[0][7], rows[2][15]];
  };
  const plain = await cells();
  await app.page.keyboard.press("v");
  await expect.poll(cells).toEqual(["still", "oscillating", "south-east"].map(colourOf));
  const legend = app.page.getByTestId("colour-legend");
  await expect.poll(() => legend.textContent()).toContain("Oscillating");

  await app.page.keyboard.press("Shift+V");
  await app.page.keyboard.press(".");
  await expect.poll(cells).toEqual(Array(3).fill(tintColour("age", 2, false)));
  await app.page.keyboard.press("Shift+V");
  await expect.poll(cells).toEqual(plain);
  expect(await legend.count()).toBe(0);
});

test("the element follows its attribute colour-by", async () => {
  const url = site.page(`<farlife-viewer colour-by="behaviour">${ZOO}</farlife-viewer>`);
  const viewer = (await browser.visit({ url })).locator("farlife-viewer");
  const shows = (colour) =>
    viewer.locator("canvas").evaluate((canvas: HTMLCanvasElement, wanted) => {
      const { data } = canvas.getContext("2d")!.getImageData(0, 0, canvas.width || 1, canvas.height || 1);
      return data.some((_, at) => at % 4 === 0 && wanted.every((channel, i) => data[at + i] === channel));
    }, colour);
  await expect.poll(() => shows(colourOf("south-east"))).toBe(true);
  await expect.poll(() => viewer.locator(".legend").isVisible()).toBe(true);
  expect((await viewer.locator(".legend svg").boundingBox()).width).toBeGreaterThan(100);
  const firstSwatch = () => viewer.locator(".legend rect").first().getAttribute("fill");
  const lightSwatch = await firstSwatch();
  await viewer.evaluate((element) => element.setAttribute("theme", "dark"));
  expect(await firstSwatch()).not.toBe(lightSwatch);
  await viewer.evaluate((element) => element.setAttribute("theme", "light"));
  await viewer.evaluate((element) => (element.colourBy = null));
  await expect.poll(() => shows(colourOf("south-east"))).toBe(false);
  expect(await viewer.locator(".legend").isVisible()).toBe(false);
});
