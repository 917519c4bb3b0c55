import { PNG } from "pngjs";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { patternText, randomPattern, createUniverse, LIFE } from "../../packages/engine/src/index.ts";
import { ENGINES } from "./engines/index.ts";
import { Visitor } from "./engines/visitor.ts";
import { BLOCK, GLIDER, rle } from "./patterns.ts";
import { serveBuiltApp, serveSite } from "./static-server.ts";

const server = await serveBuiltApp();
const site = await serveSite();
const otherSite = await serveSite();
afterAll(() => [server, site, otherSite].forEach(({ close }) => close()));

const JOBS = {
  async "opens a pattern, follows its glider, and exports its bounding box"(visitor) {
    await visitor.visit(server.isolatedUrl);
    await visitor.load(rle(GLIDER));
    await visitor.tab.press("p");
    await visitor.tab.stroke([await visitor.cellPoint(1, 2)]);
    await expect
      .poll(() => visitor.texts("[data-testid=following]"))
      .toEqual([expect.stringMatching(/glider/)]);
    await visitor.goToGeneration("4000");
    await expect.poll(async () => Math.abs((await visitor.camera()).x - 1001.5)).toBeLessThan(2);

    const { width, data } = PNG.sync.read(await visitor.tab.download(() => visitor.command("export-png")));
    const cells = data.filter((_, i) => i % 4 === 0).map(Boolean);
    expect([width, cells.join("")]).toEqual([3, "010001111"]);
  },

  async "runs a large soup, on threads if it can"(visitor) {
    const pattern = randomPattern({ width: 1024, height: 1024, seed: 1 });
    const universe = await createUniverse({ pattern });
    await universe.advance(60n);
    await visitor.load(patternText({ pattern, rule: LIFE, generation: 0n }));
    await visitor.goToGeneration("60");
    await expect.poll(() => visitor.figure("generation")).toBe("60");
    expect(await visitor.figure("population")).toBe(String(universe.population));
    expect(await visitor.texts(".notice.error")).toEqual([]);
    universe.dispose();
  },

  async "opens a link in a many-state rule, and has its states after a reload"(visitor) {
    const wire = encodeURIComponent("x = 6, y = 1, rule = WireWorld\nBA4C!");
    await visitor.visit(`${server.plainUrl}#pattern=${wire}`);
    await visitor.goToGeneration("3");
    await expect.poll(() => visitor.figure("generation")).toBe("3");
    await visitor.find('html[data-saved="true"]');
    await visitor.tab.reload();
    await visitor.ready();
    expect(String(await visitor.tab.download(() => visitor.command("save-rle")))).toContain("\n3CBAC!");
  },

  async "draws by mouse and by finger, and copies cells and a link that both paste back"(visitor) {
    const { tab } = visitor;
    await visitor.load(rle(BLOCK));
    await tab.press("d");
    await tab.stroke([await visitor.cellPoint(-3, 4), await visitor.cellPoint(3, 4)]);
    await tab.stroke([await visitor.cellPoint(-3, -3), await visitor.cellPoint(1, -3)], "finger");
    await expect.poll(() => visitor.figure("population")).toBe("16");

    await tab.press("Control+a");
    await visitor.find("[data-testid=selection]");
    await tab.press("Control+c");
    await expect.poll(() => visitor.texts(".notice")).toContain("Copied to the clipboard.");
    await visitor.load(rle(GLIDER));
    await tab.press("Control+v");
    await visitor.find(".selection-outline.floating");
    await tab.press("Escape");

    await visitor.command("copy-link");
    await expect.poll(() => visitor.texts(".notice")).toContainEqual(expect.stringMatching(/^Link copied/));
    await tab.press("r");
    await expect.poll(() => visitor.figure("population")).toBe("0");
    await tab.press("Control+v");
    await expect.poll(() => visitor.figure("population")).toBe("5");
  },

  async "searches soups"(visitor) {
    await visitor.load(rle(BLOCK));
    await visitor.command("search");
    await visitor.find('[data-apgcode="xs4_33"]');
  },

  async "shows the element, from its own origin or another, and a finger drags it once a button is tapped"(
    visitor,
  ) {
    const { tab } = visitor;
    const advance = async (generations) => {
      await customElements.whenDefined("farlife-viewer");
      const viewer = document.querySelector("farlife-viewer");
      await viewer.advance(generations);
      return String(viewer.population);
    };
    const tag = `<farlife-viewer pattern="r-pentomino" rule="B3/S23:T200,200"></farlife-viewer>`;
    for (const scriptUrl of [otherSite.scriptUrl, site.scriptUrl]) {
      await tab.goTo(site.page(tag, { scriptUrl }));
      expect(await tab.evaluate(advance, 100)).toBe("121");
    }
    // The element learns its size in the browser's first frame, and draws at that size in the next.
    await tab.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
    await visitor.click(".step", "finger");
    const before = await visitor.find(".edge");
    const { x, y } = await visitor.find("canvas");
    await tab.stroke(
      [0, 20, 40, 60].map((dx) => ({ x: x + dx, y })),
      "finger",
    );
    await expect.poll(async () => (await visitor.find(".edge")).x - before.x).toBeCloseTo(60, 0);
  },

  async "gives the board its room, though the page was drawn before its script came"(visitor) {
    await visitor.visit(server.lateUrl);
    const share = () => document.querySelector(".stage > canvas").clientHeight / innerHeight;
    expect(await visitor.tab.evaluate(share)).toBeGreaterThan(0.7);
  },
};

const [MAIN_JOB, LARGE_SOUP, RELOAD, , , ELEMENT, LATE_SCRIPT] = Object.keys(JOBS);

// The other files do the rest in Chromium.
describe.each([
  ["webkit", "without shared memory", {}, Object.keys(JOBS)],
  ["webkit", "with shared memory", { sharedMemory: true }, [MAIN_JOB, LARGE_SOUP]],
  ["firefox", "as it comes", {}, [MAIN_JOB, RELOAD, ELEMENT, LATE_SCRIPT]],
  ["chromium", "as it comes", {}, [MAIN_JOB]],
])("%s, %s", (name, _, options, jobs) => {
  const isSkipped = !ENGINES[name].isInstalled && !process.env.CI;
  let visitor;
  beforeAll(async () => {
    if (isSkipped) return;
    visitor = new Visitor(await ENGINES[name].open(options));
    if (name !== "webkit") return;
    await visitor.visit(server.isolatedUrl);
    expect(await visitor.tab.evaluate(() => "SharedArrayBuffer" in globalThis)).toBe(
      "sharedMemory" in options,
    );
  });
  afterEach(async () => expect(await visitor.tab.takeProblems()).toEqual([]));
  afterAll(() => visitor?.tab.close());
  if (isSkipped) console.warn(`Skipping the tests in ${name}, which was not found.`);
  test.skipIf(isSkipped).each(jobs)("%s", (job) => JOBS[job](visitor));
});
