/** Measures the built page in Chromium, through the controls that a person would use. */
import { readFileSync } from "node:fs";
import type { Browser, Page } from "playwright-core";
import { findChromium, launchChromium } from "../tests/browser/chromium.ts";
import { Driver } from "../tests/browser/driver.ts";
import { serveBuiltApp } from "../tests/browser/static-server.ts";
import { watchWeight } from "../tests/browser/weight.ts";
import { CATERPILLAR, METAPIXELS, soup, TWIN_PRIMES, type Case } from "./cases.ts";
import * as show from "./report.ts";
import { alternate, median, requireAgreement, runFarlife } from "./runs.ts";

const FRAMES_A_ZOOM = 7;
const PANNING_MS = 5000;

async function newPage(browser: Browser): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 }, reducedMotion: "reduce" });
  // The TypeScript runner wraps named functions in a helper, also in those that are sent to the page.
  await page.addInitScript("globalThis.__name = (value) => value");
  return page;
}

async function openWith(browser: Browser, url: string, file: string): Promise<Driver> {
  const app = new Driver(await newPage(browser));
  await app.page.goto(url);
  await app.ready();
  await app.load(readFileSync(file));
  return app;
}

/** Everything that was asked for by the time the first board shows, the worker's requests included. */
async function firstLoadBytes(browser: Browser, url: string): Promise<number> {
  const page = await newPage(browser);
  const weigh = watchWeight(page);
  await page.goto(url);
  await new Driver(page).ready();
  return weigh().finally(() => page.close());
}

async function chooseAlgorithm(app: Driver, name: string): Promise<void> {
  await app.command("settings");
  await app.page.getByRole("radio", { name, exact: true }).check();
  await app.page.keyboard.press("Escape");
}

/** From pressing Enter in "Go to generation" until the page shows that generation. */
async function timeGoTo(app: Driver, generations: number): Promise<number> {
  await chooseAlgorithm(app, "tiles");
  const timing = await app.page.evaluateHandle((target) => {
    const figure = document.querySelector<HTMLElement>("[data-testid=generation]")!;
    let began = 0;
    addEventListener("keydown", () => (began = performance.now()), true);
    const arrival = new Promise<number>((resolve) => {
      const look = (): unknown => figure.dataset.value === target && resolve(performance.now() - began);
      new MutationObserver(look).observe(figure, { attributes: true });
    });
    return { arrival };
  }, String(generations));
  await app.goTo(String(generations));
  return timing.evaluate(({ arrival }) => arrival);
}

async function compareStepping(browser: Browser, url: string, cases: Case[], rounds: number): Promise<void> {
  show.printTableHead(
    "Stepping in the page, one thread",
    "Case",
    "Generations",
    "Node",
    "Page",
    "Page / Node",
  );
  for (const { name, generations, file } of cases) {
    const path = await file();
    if (!path) {
      show.skip(`${name} in the page`, "Golly's pattern collection (set GOLLY_PATTERNS)");
      continue;
    }
    const [node] = alternate(rounds, [() => runFarlife(path, generations, "tiles")]);
    const timings: number[] = [];
    while (timings.length < rounds) {
      const app = await openWith(browser, url, path);
      timings.push(await timeGoTo(app, generations));
      requireAgreement(name, [node.population, await app.figure("population")]);
      await app.page.close();
    }
    const page = median(timings);
    show.printRow(
      name,
      show.generations(generations),
      show.ms(node.ms),
      show.ms(page),
      show.times(page / node.ms),
    );
  }
}

/** The worker's time for the frame after a step, at each power-of-two zoom from the whole pattern to close up. */
async function frameTimes(app: Driver): Promise<{ zoom: number; ms: number }[]> {
  const [worker] = app.page.workers();
  const durations = await worker.evaluateHandle(() => {
    const seen: number[] = [];
    const observer = new PerformanceObserver((list) =>
      seen.push(...list.getEntries().map((entry) => entry.duration)),
    );
    observer.observe({ type: "measure" });
    return seen;
  });
  const results = [];
  await app.command("zoom-out");
  for (let generation = 1; (await app.camera()).zoom < 3; await app.command("zoom-in")) {
    await app.settle();
    const frames: number[] = [];
    while (frames.length < FRAMES_A_ZOOM) {
      await durations.evaluate((seen) => void seen.splice(0));
      await app.command("step");
      await app.expectFigure("generation", generation++);
      await app.settle();
      frames.push(await durations.evaluate((seen) => Math.max(...seen)));
    }
    results.push({ zoom: (await app.camera()).zoom, ms: median(frames) });
  }
  return results;
}

/** The longest that a script of ours held the main thread, by the browser's long-animation-frame entries. */
async function longestScriptWhilePanning(app: Driver): Promise<number> {
  const { page } = app;
  while (!(await page.getByText("Flat out").first().isVisible())) await page.keyboard.press("+");
  const scripts = await page.evaluateHandle(() => {
    const seen = [0];
    new PerformanceObserver((list) => {
      for (const frame of list.getEntries() as unknown as { scripts: PerformanceEntry[] }[])
        seen.push(...frame.scripts.map((script) => script.duration));
    }).observe({ type: "long-animation-frame" });
    return seen;
  });
  await app.command("play");
  await page.mouse.move(960, 540);
  await page.mouse.down({ button: "middle" });
  for (let began = performance.now(), angle = 0; performance.now() - began < PANNING_MS; angle += 0.2)
    await page.mouse.move(760 + 200 * Math.cos(angle), 540 + 200 * Math.sin(angle));
  await page.mouse.up({ button: "middle" });
  return scripts.evaluate((seen) => Math.max(...seen));
}

async function measureFrames(browser: Browser, url: string): Promise<void> {
  const columns = ["Median zoom", "Slowest zoom", "Longest script, flat out and panning"];
  show.printTableHead("A 1920x1080 frame in the worker, and the main thread", "Case", ...columns);
  for (const { name, file } of [soup(4096, 0), METAPIXELS]) {
    const path = await file();
    if (!path) {
      show.skip(`frames of ${name}`, "Golly's pattern collection (set GOLLY_PATTERNS)");
      continue;
    }
    const app = await openWith(browser, url, path);
    const frames = await frameTimes(app);
    const slowest = frames.reduce((worst, frame) => (frame.ms > worst.ms ? frame : worst));
    await app.command("fit");
    const longest = await longestScriptWhilePanning(app);
    await app.page.close();
    show.printRow(
      name,
      show.ms(median(frames.map((frame) => frame.ms))),
      `${show.ms(slowest.ms)} at 2^${slowest.zoom.toFixed(1)} px a cell`,
      longest === 0 ? "no long frame ran one" : show.ms(longest),
    );
  }
}

export async function measurePage(rounds: number): Promise<void> {
  if (!findChromium()) return show.skip("the page", "Chromium");
  const [browser, server] = await Promise.all([launchChromium(), serveBuiltApp()]);
  try {
    // Without the isolation headers the page has one thread.
    await compareStepping(
      browser,
      server.plainUrl,
      [soup(4096, 8192), { ...TWIN_PRIMES, generations: 2 ** 15 }],
      rounds,
    );
    await measureFrames(browser, server.isolatedUrl);
    const kilobytes = Math.round((await firstLoadBytes(browser, server.isolatedUrl)) / 1000);
    console.log(`\nFirst load: ${kilobytes} kB gzipped. Chromium ${browser.version()}.`);
  } finally {
    await browser.close();
    server.close();
  }
}

/** For each cell of a stroke, the time from sending it to the worker until a frame that shows it is back. */
async function strokeDelays({ page }: Driver, row: number): Promise<number[]> {
  const delays = await page.evaluateHandle(() => {
    const seen: number[] = [];
    const { postMessage } = MessagePort.prototype;
    const sentAt = new Map<string, number>();
    let applied: number[] = [];
    const listen = ({ data }: MessageEvent): void => {
      if (sentAt.has(data.id)) applied.push(sentAt.get(data.id)!);
      if (!data.value?.picture) return;
      seen.push(...applied.map((time) => performance.now() - time));
      applied = [];
    };
    MessagePort.prototype.postMessage = function (call, transfer) {
      this.addEventListener("message", listen);
      if (call.path?.[1] === "continueStroke") sentAt.set(call.id, performance.now());
      postMessage.call(this, call, transfer as StructuredSerializeOptions);
    };
    return seen;
  });
  await page.mouse.move(100, row);
  await page.mouse.down();
  for (let x = 100; x < 800; x += 7) {
    await page.mouse.move(x, row);
    await page.waitForTimeout(16);
  }
  await page.mouse.up();
  return delays.jsonValue();
}

export async function measureDrawing(): Promise<void> {
  if (!findChromium()) return show.skip("drawing", "Chromium");
  const cases = [
    [soup(64, 0), "auto"],
    [soup(4096, 0), "auto"],
    [CATERPILLAR, "hashlife"],
  ] as const;
  const [browser, server] = await Promise.all([launchChromium(), serveBuiltApp()]);
  try {
    const columns = ["Paused, median", "Paused, worst", "Running, median", "Running, worst"];
    show.printTableHead("From drawing a cell in the page to its frame", "Board", ...columns);
    for (const [{ name, file }, algorithm] of cases) {
      const path = await file();
      if (!path) {
        show.skip(`drawing on the ${name}`, "its file (set GIANT_PATTERNS)");
        continue;
      }
      const app = await openWith(browser, server.plainUrl, path);
      // Without a graphics card, painting a large window would take longer than all the rest.
      await app.page.setViewportSize({ width: 900, height: 500 });
      await chooseAlgorithm(app, algorithm);
      await app.goTo("16");
      await app.expectFigure("generation", 16);
      while ((await app.camera()).zoom < 2) await app.command("zoom-in");
      await app.command("draw");
      const paused = await strokeDelays(app, 200);
      await app.command("play");
      const running = await strokeDelays(app, 300);
      await app.page.close();
      show.printRow(
        name,
        ...[paused, running].flatMap((all) => [median(all), Math.max(...all)].map(show.ms)),
      );
    }
  } finally {
    await browser.close();
    server.close();
  }
}
