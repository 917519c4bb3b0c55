/** Chromium or Firefox. Playwright drives only its own build of Firefox, so both go through Puppeteer here. */
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launch, type Browser, type ElementHandle, type KeyInput, type Page } from "puppeteer-core";
import { CHROMIUM_FLAGS, findChromium, findProgram } from "../chromium.ts";
import { until, type Button, type Point, type Tab } from "./tab.ts";

export const PATHS = {
  chrome: findChromium(),
  firefox: findProgram(
    process.env.FIREFOX_PATH,
    ["firefox-esr", "firefox"],
    ["/Applications/Firefox.app/Contents/MacOS/firefox", "C:\\Program Files\\Mozilla Firefox\\firefox.exe"],
  ),
};

const downloadsIn = (folder: string): string => join(folder, "downloads");

class PuppeteerTab implements Tab {
  readonly folder: string;
  readonly #browser: Browser;
  readonly #page: Page;
  readonly #problems: string[] = [];
  #isNavigating = false;

  constructor(browser: Browser, page: Page, folder: string) {
    this.folder = folder;
    this.#browser = browser;
    this.#page = page;
    page.on("pageerror", (error) => this.#note((error as Error).stack ?? String(error)));
    page.on("console", async (message) => {
      if (message.type() !== "error") return;
      const stacks = message
        .args()
        .map((part) => part.evaluate((it) => (it as Error)?.stack).catch(() => ""));
      this.#note([message.text(), ...(await Promise.all(stacks))].join("\n"));
    });
    page.on("error", () => this.#problems.push("The page crashed."));
    page.on("request", (request) => {
      if (/^https?:\/\/(?!127\.0\.0\.1:)/.test(request.url()))
        this.#problems.push(`Fetched ${request.url()}`);
    });
    page.on("dialog", (dialog) => void dialog.accept());
  }

  get processId(): number {
    return this.#browser.process()!.pid!;
  }

  /** Firefox fails the imports that a page has under way when it is left. That is no fault of the page. */
  #note(problem: string): void {
    if (!(this.#isNavigating && problem.includes("error loading dynamically imported module")))
      this.#problems.push(problem);
  }

  async #navigate(start: () => Promise<unknown>): Promise<void> {
    this.#isNavigating = true;
    await start();
    this.#isNavigating = false;
  }

  goTo(url: string): Promise<void> {
    return this.#navigate(() => this.#page.goto(url));
  }

  reload(): Promise<void> {
    return this.#navigate(() => this.#page.reload());
  }

  evaluate<Result, Arguments extends unknown[]>(
    script: (...args: Arguments) => Result,
    ...args: Arguments
  ): Promise<Awaited<Result>> {
    // tsx has functions name themselves through a helper of its own.
    const source = `((__name) => (${script})(...${JSON.stringify(args)}))((it) => it)`;
    return this.#page.evaluate(source) as Promise<Awaited<Result>>;
  }

  async press(keys: string): Promise<void> {
    const chord = keys.split(/(?<!^)\+/).map((key) => (key === "Space" ? " " : key)) as KeyInput[];
    for (const key of chord) await this.#page.keyboard.down(key);
    for (const key of chord.reverse()) await this.#page.keyboard.up(key);
  }

  async stroke([first, ...rest]: readonly Point[], by: Button | "finger" = "left"): Promise<void> {
    const { mouse, touchscreen } = this.#page;
    if (by === "finger") {
      const finger = await touchscreen.touchStart(first.x, first.y);
      for (const { x, y } of rest) await finger.move(x, y);
      return finger.end();
    }
    await this.hover(first);
    await mouse.down({ button: by });
    for (const point of rest) await this.hover(point);
    await mouse.up({ button: by });
  }

  hover({ x, y }: Point): Promise<void> {
    return this.#page.mouse.move(Math.round(x), Math.round(y));
  }

  async wheel(point: Point, deltaY: number): Promise<void> {
    await this.hover(point);
    await this.#page.mouse.wheel({ deltaY });
  }

  async upload(selector: string, path: string): Promise<void> {
    await ((await this.#page.$(selector)) as ElementHandle<HTMLInputElement>).uploadFile(path);
  }

  async download(start: () => Promise<void>): Promise<Buffer> {
    const folder = downloadsIn(this.folder);
    for (const name of readdirSync(folder)) rmSync(join(folder, name));
    await start();
    return until("a download", () => {
      const names = readdirSync(folder);
      if (names.length !== 1 || /^\.|\.(part|crdownload)$/.test(names[0])) return null;
      const bytes = readFileSync(join(folder, names[0]));
      return bytes.length > 0 ? bytes : null;
    });
  }

  async screenshot(): Promise<Buffer> {
    return Buffer.from(await this.#page.screenshot());
  }

  async takeProblems(): Promise<string[]> {
    return this.#problems.splice(0);
  }

  async close(): Promise<void> {
    await this.#browser.close();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

export async function openWithPuppeteer(kind: keyof typeof PATHS): Promise<Tab> {
  if (!PATHS[kind]) throw new Error(`The browser ${kind} was not found.`);
  const folder = mkdtempSync(join(tmpdir(), `farlife-${kind}-`));
  const downloadPath = downloadsIn(folder);
  mkdirSync(downloadPath);
  const isChrome = kind === "chrome";
  const browser = await launch({
    browser: kind,
    executablePath: PATHS[kind],
    // Firefox has WebGL only with a window.
    headless: isChrome || !process.env.FIREFOX_WINDOW,
    args: isChrome ? [...CHROMIUM_FLAGS, "--no-sandbox"] : [],
    defaultViewport: { width: 1200, height: 640 },
    timeout: 0,
    downloadBehavior: isChrome ? { policy: "allow", downloadPath } : undefined,
    extraPrefsFirefox: {
      "browser.download.folderList": 2,
      "browser.download.dir": downloadPath,
      "browser.download.alwaysOpenPanel": false,
    },
  });
  const [page] = await browser.pages();
  return new PuppeteerTab(browser, page, folder);
}
