/** Measures <farlife-viewer> in Chromium, from a plain static server. */
import { existsSync, readFileSync } from "node:fs";
import type { Browser, Page } from "playwright-core";
import type { FarlifeViewer } from "../packages/app/src/embed/api.d.ts";
import { findChromium, launchChromium } from "../tests/browser/chromium.ts";
import { serveSite, type Site } from "../tests/browser/static-server.ts";
import { watchWeight } from "../tests/browser/weight.ts";
import { button } from "../tests/browser/driver.ts";
import * as show from "./report.ts";
import { median } from "./runs.ts";

const NAMES = ["glider-gun", "acorn", "pulsar", "xq4_153", "random"];
const tags = (count: number, attributes = ""): string =>
  Array.from({ length: count }, (_, at) => NAMES[at % NAMES.length])
    .map((name) => `<farlife-viewer pattern="${name}" ${attributes}></farlife-viewer>`)
    .join("");

/** Gives the time since the page was asked for. */
const whenShown = (page: Page): Promise<number> =>
  page.$$eval("farlife-viewer", async (viewers: FarlifeViewer[]) => {
    await Promise.all(viewers.map(({ ready }) => ready));
    return performance.now();
  });

const advanceAll = (page: Page): Promise<unknown> =>
  page.$$eval("farlife-viewer", (viewers: FarlifeViewer[]) =>
    Promise.all(viewers.map((it) => it.advance(100))),
  );

/** The memory of all the browser's processes, less the files that they map. Only Linux tells it. */
async function browserMiB(browser: Browser): Promise<number> {
  if (!existsSync("/proc/self/smaps_rollup")) return NaN;
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const reports = processInfo.map(({ id }) => readFileSync(`/proc/${id}/smaps_rollup`, "utf8")).join("");
  return (
    [...reports.matchAll(/Pss_(?:Anon|Shmem): +(\d+)/g)].reduce((sum, [, size]) => sum + Number(size), 0) /
    1024
  );
}

async function inFreshBrowser<Result>(
  work: (page: Page, browser: Browser) => Promise<Result>,
): Promise<Result> {
  const browser = await launchChromium();
  try {
    return await work(await browser.newPage({ viewport: { width: 1440, height: 900 } }), browser);
  } finally {
    await browser.close();
  }
}

async function weighSources(site: Site): Promise<void> {
  const sources = {
    RLE: "<farlife-viewer>x = 3, y = 3\nbo$2bo$3o!",
    "A library name": '<farlife-viewer pattern="glider-gun">',
    "An apgcode": '<farlife-viewer pattern="xq4_153">',
    "An apgcode, with `follow`": '<farlife-viewer pattern="xq4_153" follow>',
  };
  show.printTableHead("One viewer's downloads, gzipped", "Pattern", "Shown", "Running");
  for (const [name, tag] of Object.entries(sources))
    await inFreshBrowser(async (page) => {
      const weigh = watchWeight(page);
      await page.goto(site.page(`${tag}</farlife-viewer>`));
      await whenShown(page);
      // The requests of `follow` begin as the pattern is shown.
      const shown = name.includes("follow") ? NaN : await weigh();
      await button(page, "Play").click();
      await page.waitForTimeout(2000);
      show.printRow(
        name,
        ...[shown, await weigh()].map((bytes) => (bytes ? `${(bytes / 1000).toFixed(1)} kB` : "-")),
      );
    });
}

async function measureFifty(site: Site, rounds: number): Promise<void> {
  const runs: number[][] = [];
  while (runs.length < rounds)
    await inFreshBrowser(async (page, browser) => {
      await page.goto(site.put("empty.html", " "));
      const before = await browserMiB(browser);
      await page.goto(site.page(tags(50, "autoplay")));
      const time = await whenShown(page);
      const shown = await browserMiB(browser);
      await advanceAll(page);
      runs.push([time, shown - before, (await browserMiB(browser)) - before]);
    });
  const [time, ...sizes] = runs[0].map((_, column) => median(runs.map((run) => run[column])));
  show.printTableHead("Fifty viewers", "All shown after", "Memory added", "Once all have run");
  show.printRow(show.ms(time), ...sizes.map(show.mib));
}

/** One viewer stays, and so does the worker. */
async function measureLeak(site: Site, page: Page, browser: Browser): Promise<void> {
  await page.goto(site.page(`${tags(1)}<div></div>`));
  const session = await page.context().newCDPSession(page);
  show.printTableHead(
    "Viewers added, run and removed",
    "So far",
    "DOM nodes",
    "Listeners",
    "Page's heap",
    "Browser",
  );
  for (let count = 50; count <= 600; count += 50) {
    await page.$eval("body > div", (shelf, html) => void (shelf.innerHTML = html), tags(50));
    await advanceAll(page);
    await page.$eval("body > div", (shelf) => shelf.replaceChildren());
    if (count % 500 !== 100) continue;
    await page.waitForTimeout(1000);
    await page.workers()[0].evaluate("gc()");
    // Ports and their listeners go only in a later collection than their owners.
    for (let round = 0; round < 3; round++) await session.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
    const heap = `${((await session.send("Runtime.getHeapUsage")).usedSize / 2 ** 20).toFixed(1)} MiB`;
    show.printRow(
      ...[count, nodes, jsEventListeners].map(show.count),
      heap,
      show.mib(await browserMiB(browser)),
    );
  }
}

export async function measureElement(rounds: number): Promise<void> {
  if (!findChromium()) return show.skip("the element", "Chromium");
  const site = await serveSite();
  try {
    await weighSources(site);
    await measureFifty(site, rounds);
    await inFreshBrowser((page, browser) => measureLeak(site, page, browser));
  } finally {
    site.close();
  }
}
