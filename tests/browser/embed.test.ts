import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Locator } from "playwright-core";
import { afterAll, expect, test } from "vitest";
import { button, Driver } from "./driver.ts";
import { useBrowser } from "./harness.ts";
import { GLIDER, rle } from "./patterns.ts";
import { serveSite } from "./static-server.ts";
import { watchWeight } from "./weight.ts";

const browser = useBrowser();
const [site, otherSite] = [await serveSite(), await serveSite()];
afterAll(() => [site, otherSite].forEach(({ close }) => close()));

const MOVING = { reducedMotion: "no-preference" } as const;

/** Each viewer's population, or why it has none. */
const outcomes = (page): Promise<string[]> =>
  page.$$eval("farlife-viewer", (viewers) =>
    Promise.all(
      viewers.map((viewer) =>
        viewer.ready.then(
          () => `${viewer.population}`,
          ({ message }) => message,
        ),
      ),
    ),
  );

const generationOf = (viewer: Locator): Promise<number> => viewer.evaluate((it) => Number(it.generation));

/** The box around the dark pixels of a light board, from the middle of the canvas. */
const inkOf = (viewer: Locator): Promise<number[]> =>
  viewer.locator("canvas").evaluate((canvas: HTMLCanvasElement) => {
    const { width, height } = canvas;
    const copy = new OffscreenCanvas(width, height).getContext("2d")!;
    copy.drawImage(canvas, 0, 0);
    const { data } = copy.getImageData(0, 0, width, height);
    const box = [Infinity, Infinity, -Infinity, -Infinity];
    for (let at = 0; at < width * height; at++) {
      if (data[4 * at] > 100) continue;
      const [x, y] = [at % width, Math.floor(at / width)];
      box.splice(0, 4, Math.min(box[0], x), Math.min(box[1], y), Math.max(box[2], x + 1), y + 1);
    }
    const [left, top, right, bottom] = box.map((edge) => edge / devicePixelRatio);
    const middle = [(left + right - canvas.clientWidth) / 2, (top + bottom - canvas.clientHeight) / 2];
    return [...middle, right - left].map((pixels) => Math.round(pixels / 2) * 2 + 0);
  });

test("the manual's examples work, and the first runs within 100 kB", async () => {
  const manual = readFileSync(new URL("../../docs/embedding.md", import.meta.url), "utf8");
  const [first, ...others] = [...manual.matchAll(/```html\r?\n(.*?)```/gs)].map(([, html]) => html);
  let weigh;
  const onPage = (page) => (weigh = watchWeight(page));
  const page = await browser.visit({ url: site.put("first.html", first), profile: MOVING, onPage });
  await expect.poll(() => generationOf(page.locator("farlife-viewer"))).toBeGreaterThan(4);
  expect(await weigh()).toBeLessThanOrEqual(100_000);

  site.put("gun.rle", rle(GLIDER));
  const printed = page.waitForEvent("console");
  await page.goto(site.page(others.join("")));
  expect((await printed).text()).toBe(/\/\/ → (.*)/.exec(manual)![1]);
  for (const outcome of await outcomes(page)) expect(outcome).toMatch(/^\d+$/);
});

test("every kind of source opens from another origin, and a bad one fails alone", async () => {
  site.put("glider.rle.gz", gzipSync(rle(GLIDER)));
  const cases = {
    '<farlife-viewer pattern="xq4_153">': "5",
    '<farlife-viewer pattern="Gosper glider gun">': "36",
    '<farlife-viewer src="glider.rle.gz">': "5",
    "<farlife-viewer>\n    #C a post<br>x = 3, y = 3<br>\n    bo$2bo$<br>3o!\n  ": "5",
    "<farlife-viewer>\n    .O.\n    OOO\n  ": "4",
    '<farlife-viewer pattern="x = 3, y = 1, rule = /2/3&#10;2AB!">': "3",
    '<farlife-viewer pattern="glidr">': expect.stringContaining("try glider"),
    '<farlife-viewer pattern="glider" rule="B9">': expect.stringContaining("B9"),
    '<farlife-viewer src="lost.rle">': "could not fetch lost.rle: the server answered 404",
    "<farlife-viewer>": expect.stringContaining("there is no pattern"),
  };
  const body = Object.keys(cases).map((start) => `${start}</farlife-viewer>`);
  const page = await browser.visit({ url: site.page(body.join(""), { scriptUrl: otherSite.scriptUrl }) });
  expect(await outcomes(page)).toEqual(Object.values(cases));
  expect(await page.getByRole("alert").count()).toBe(4);
  expect(await page.getByRole("alert").nth(2).textContent()).toContain("404");
  await page
    .locator("farlife-viewer")
    .nth(1)
    .evaluate((gun) => gun.advance(300));
  expect([(await outcomes(page))[1], page.workers().length]).toEqual(["86", 1]);
  const ownFiles = `Fetched ${new URL(".", otherSite.scriptUrl)}`;
  expect(browser.takeProblems().filter((line) => !line.startsWith(ownFiles))).toEqual([
    expect.stringContaining("404"),
  ]);
  expect(
    await page.evaluate(async () => [
      localStorage.length,
      await indexedDB.databases(),
      await navigator.locks.query(),
    ]),
  ).toEqual([0, [], { held: [], pending: [] }]);
});

test("it runs in a sandboxed frame, which has no origin", async () => {
  const headers = { "Content-Security-Policy": "sandbox allow-scripts" };
  const tag = "<farlife-viewer>x = 1, y = 1, rule = Lost\no!</farlife-viewer>";
  const page = await browser.visit({
    url: site.page(`<farlife-viewer pattern="pulsar"></farlife-viewer>${tag}`, { headers }),
  });
  await page
    .locator("farlife-viewer")
    .first()
    .evaluate((pulsar) => pulsar.advance(2));
  expect((await outcomes(page))[0]).toBe("72");
  expect(await page.getByRole("alert").textContent()).toMatch(/"Lost".* goes after the pattern/);
});

test("a script drives it, under a strict security policy", async () => {
  const headers = { "Content-Security-Policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
  const page = await browser.visit({ url: site.page("", { headers }) });
  const log = await page.evaluate(async () => {
    const log = [];
    const viewer = Object.assign(document.createElement("farlife-viewer"), { pattern: "glider" });
    for (const name of ["load", "error", "play", "pause"])
      viewer.addEventListener(name, () => log.push(name));
    viewer.onchange = () => (document.title = `${viewer.generation}`);
    const note = () => log.push([viewer.generation, viewer.population]);
    document.body.append(viewer);
    viewer.pattern = "acorn";
    await Promise.all([viewer.advance(5000), viewer.advance(206n)]);
    note();
    log.push(document.title);
    // A move keeps the board.
    document.body.prepend(viewer);
    await viewer.advance(2n ** 70n);
    note();
    await viewer.advance(-1).catch(({ name }) => log.push(name));
    await viewer.reset();
    log.push((await viewer.toRle()).trim().split("\n").at(-1));
    viewer.play();
    viewer.pause();
    viewer.pattern = "nothing at all";
    await viewer.ready.catch(() => {});
    viewer.pattern = null;
    viewer.textContent = "3o!";
    await viewer.ready;
    note();
    return log;
  });
  expect(log).toEqual([
    "load",
    [5206n, 633n],
    "5206",
    [2n ** 70n + 5206n, 633n],
    "FarlifeError",
    "bo$3bo$2o2b3o!",
    "play",
    "pause",
    "error",
    "load",
    [0n, 3n],
  ]);
});

test("a reader uses it by mouse and keys, which are the host's until it has the focus", async () => {
  const style =
    "<style>button, canvas, div { display: none !important } body { font-size: 60px; height: 300vh }</style>";
  const page = await browser.visit({
    url: site.page(`${style}<main><farlife-viewer pattern="glider" zoom="10"></farlife-viewer></main>`),
  });
  const viewer = page.locator("farlife-viewer");
  const expectInk = (ink) => expect.poll(() => inkOf(viewer)).toEqual(ink);
  await outcomes(page);
  expect(await inkOf(viewer)).toEqual([0, 0, 30]);
  expect(await viewer.getByTestId("generation").evaluate((it) => getComputedStyle(it).fontSize)).toBe("12px");
  await new Driver(page).expectAccessible();

  await page.mouse.move(100, 200);
  await page.keyboard.press(".");
  await page.mouse.wheel(0, 20);
  await page.waitForFunction(() => scrollY === 20);
  await page.mouse.down();
  await page.mouse.move(140, 200);
  await page.mouse.up();
  await expectInk([40, 0, 30]);
  await page.mouse.wheel(0, 300);
  await expect.poll(async () => (await inkOf(viewer))[2]).toBeLessThan(20);
  await page.keyboard.press("f");
  await expectInk([0, 0, 66]);
  for (const key of ["ArrowDown", ".", ".", ".", "."]) await page.keyboard.press(key);
  await expectInk([22, -38, 66]);
  expect([await generationOf(viewer), await page.evaluate(() => scrollY)]).toEqual([4, 20]);

  await page.mouse.click(270, 100);
  await viewer.getByText("Following glider").waitFor();
  // A click on nothing does not let go.
  await page.mouse.click(30, 200);
  await viewer.evaluate((it) => it.advance(4000));
  await expect.poll(async () => (await inkOf(viewer))[2]).toBe(66);

  await button(viewer, "Copy RLE").click();
  await viewer.getByText("Copied").waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("bo$2bo$3o!");
  await button(viewer, "Full screen").click();
  await page.locator("farlife-viewer:fullscreen").waitFor();
  const opened = page.context().waitForEvent("page");
  await button(viewer, "Open in Farlife").click();
  await new Driver(await opened).expectFigure("generation", 4004);
});

test("a finger scrolls the page until the viewer has been tapped", async () => {
  const body = '<body style="height:300vh"><farlife-viewer pattern="xs4_33" zoom="10"></farlife-viewer>';
  const page = await browser.visit({ url: site.page(body), phone: true });
  const viewer = page.locator("farlife-viewer");
  const session = await page.context().newCDPSession(page);
  const touch = async (...moments) => {
    for (const [at, points] of [...moments, []].entries()) {
      const type = at === 0 ? "touchStart" : points.length > 0 ? "touchMove" : "touchEnd";
      await session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: points.map(([x, y], id) => ({ x, y, id })),
      });
    }
  };
  const touchAction = () => viewer.locator("canvas").evaluate((it) => getComputedStyle(it).touchAction);
  await outcomes(page);
  expect(await touchAction()).toBe("auto");
  await viewer.tap({ position: { x: 30, y: 30 } });
  await expect.poll(touchAction).toBe("none");
  await touch([[100, 200]], [[100, 170]], [[100, 140]]);
  await expect.poll(() => inkOf(viewer)).toEqual([0, -60, 20]);
  await touch(
    [
      [150, 100],
      [250, 100],
    ],
    [
      [100, 100],
      [300, 100],
    ],
  );
  await expect.poll(async () => (await inkOf(viewer))[2]).toBe(40);
});

test("it runs only on the screen, by itself only where motion is welcome, and on after a crash", async () => {
  const tag = '<farlife-viewer pattern="glider" autoplay speed="250"></farlife-viewer>';
  const url = site.page(`${tag}<p style="height:200vh"></p>${tag}`);
  const page = await browser.visit({ url, profile: MOVING });
  const [top, bottom] = [0, 1].map((at) => page.locator("farlife-viewer").nth(at));
  const runOn = async (viewer) => {
    const from = await generationOf(viewer);
    await expect.poll(() => generationOf(viewer)).toBeGreaterThan(from + 30);
  };
  await runOn(top);
  expect(await generationOf(bottom)).toBe(0);
  await bottom.scrollIntoViewIfNeeded();
  await runOn(bottom);
  const paused = await generationOf(top);
  const restarted = page.waitForEvent("worker");
  await page.workers()[0].evaluate("setTimeout(() => { throw new Error('crash'); })");
  await restarted;
  await runOn(bottom);
  expect([await generationOf(top), await outcomes(page)]).toEqual([paused, ["5", "5"]]);

  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.reload();
  await outcomes(page);
  expect(await top.evaluate((it) => it.playing)).toBe(false);
});

test("a viewer script is followed, attributes outrank it, and its labels stay text", async () => {
  const script =
    '#C [[ AUTOSTART GPS 60 STEP 4 STOP 8 ZOOM 6 Y 5 THEME Day WIDTH 300 HEIGHT 200 LABEL 1 9 6 "&lt;img src=x>" ]]';
  const tag = (attributes) => `<farlife-viewer ${attributes}>${script}\n${rle(GLIDER)}</farlife-viewer>`;
  const page = await browser.visit({
    url: site.page(tag("") + tag('zoom="10" width="400" autoplay="false" no-controls')),
    dark: true,
    profile: MOVING,
  });
  const [plain, overruled] = [0, 1].map((at) => page.locator("farlife-viewer").nth(at));
  await expect.poll(() => plain.evaluate((it) => [it.generation, it.playing])).toEqual([8n, false]);
  await expect.poll(() => inkOf(plain)).toEqual([12, -14, 18]);
  expect(await plain.boundingBox()).toMatchObject({ width: 300, height: 200 });
  expect(await plain.getByText("<img src=x>").isVisible()).toBe(true);
  expect([
    await inkOf(overruled),
    (await overruled.boundingBox())!.width,
    await overruled.getByRole("button").count(),
  ]).toEqual([[0, -44, 30], 400, 0]);
});

test("fifty at once share a worker, and removed viewers leave nothing behind", async () => {
  const page = await browser.visit({
    url: site.page('<farlife-viewer pattern="glider"></farlife-viewer><div></div>'),
  });
  await outcomes(page);
  // Watches the elements, the kernels' memories and both ends of each viewer's port, which all else hangs on.
  const track = () => {
    const held = (globalThis.held = []);
    const hold = (value) => (held.push(new WeakRef(value)), value);
    const { start } = MessagePort.prototype;
    MessagePort.prototype.start = function () {
      // The page starts a port for each call, so there this would also catch the viewer that stays.
      start.call(globalThis.document ? this : hold(this));
    };
    globalThis.MessageChannel = class extends MessageChannel {
      held = hold(this.port1);
    };
    WebAssembly.Memory = new Proxy(WebAssembly.Memory, {
      construct: (Memory, args) => hold(new Memory(...args)),
    });
    globalThis.hold = hold;
  };
  const sides = [page, page.workers()[0]];
  for (const side of sides) await side.evaluate(track);
  const populations = await page.evaluate(async () => {
    const shelf = document.querySelector("div")!;
    const fill = () => {
      shelf.innerHTML = '<farlife-viewer pattern="acorn" follow height="80"></farlife-viewer>'.repeat(50);
      return [...shelf.children].map(hold);
    };
    const viewers = fill();
    await Promise.all(viewers.map((viewer) => viewer.advance(100)));
    const populations = viewers.map(({ population }) => population);
    // These go while they are opening.
    fill();
    await new Promise((resolve) => setTimeout(resolve));
    shelf.replaceChildren();
    return populations;
  });
  expect([populations, page.workers().length]).toEqual([Array(50).fill(76n), 1]);
  const namesHeld = async () => {
    // A plain gc() takes any word on the native stack for a pointer, and a stale one there keeps a dead element.
    await gc({ type: "major", execution: "async" });
    return held.flatMap((reference) => reference.deref()?.constructor.name ?? []);
  };
  for (const side of sides) {
    // The worker may have yet to hear of the second fifty.
    await expect.poll(() => side.evaluate(() => held.length)).toBeGreaterThan(100);
    await expect.poll(() => side.evaluate(namesHeld)).toEqual([]);
  }
});
