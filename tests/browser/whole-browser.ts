/** A browser with a profile on disk, which a test can kill. */
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launch, type Browser, type Page } from "puppeteer-core";
import { expect } from "vitest";
import { CHROMIUM_FLAGS } from "./chromium.ts";
import { PATHS } from "./engines/puppeteer.ts";

/** All the storage that the profile may use. */
export const QUOTA_BYTES = 2 ** 21;

export class Profile {
  readonly folder = mkdtempSync(join(tmpdir(), "farlife-profile-"));
  readonly problems: string[] = [];
  readonly #kind: keyof typeof PATHS;
  #browser: Browser | null = null;

  constructor(kind: keyof typeof PATHS) {
    this.#kind = kind;
  }

  /** Starts the browser if need be, and shows `url` in its one tab. */
  async visit(url: string): Promise<Page> {
    const isNew = this.#browser === null;
    const isChrome = this.#kind === "chrome";
    this.#browser ??= await launch({
      browser: this.#kind,
      executablePath: PATHS[this.#kind],
      userDataDir: this.folder,
      // Firefox has WebGL only with a window.
      headless: isChrome || !process.env.FIREFOX_WINDOW,
      args: isChrome ? [...CHROMIUM_FLAGS, "--no-sandbox"] : [],
      defaultViewport: { width: 1200, height: 640 },
      timeout: 0,
      extraPrefsFirefox: {
        "dom.quotaManager.temporaryStorage.fixedLimit": QUOTA_BYTES / 1024,
        "ui.prefersReducedMotion": 1,
      },
    });
    const [page] = await this.#browser.pages();
    if (isNew) {
      page.on("pageerror", (error) => this.problems.push(String(error)));
      page.on("dialog", (dialog) => void dialog.accept());
      if (isChrome) {
        const quota = { origin: new URL(url).origin, quotaSize: QUOTA_BYTES };
        await (await page.createCDPSession()).send("Storage.overrideQuotaForOrigin", quota);
      }
    }
    await page.goto(url);
    return page;
  }

  /** Ends every process of the browser with no warning, as a power cut would. */
  async kill(): Promise<void> {
    const child = this.#browser?.process();
    this.#browser = null;
    if (!child) return;
    const ended = once(child, "exit");
    process.kill(process.platform === "win32" ? child.pid! : -child.pid!, "SIGKILL");
    await ended;
  }

  async remove(): Promise<void> {
    await this.kill();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

export const expectShown = (page: Page, selector: string, text: string | RegExp = ""): Promise<void> =>
  expect
    .poll(() => page.$$eval(selector, (all) => all.map((it) => it.textContent)))
    .toContainEqual(expect.stringMatching(text));

export const expectFigure = (page: Page, name: string, value: number | string): Promise<void> =>
  expect
    .poll(() => page.$eval(`[data-testid=${name}]`, (it) => it.getAttribute("data-value")))
    .toBe(String(value));

export async function expectSaved(page: Page): Promise<void> {
  await expectShown(page, '.stage > canvas[aria-busy="false"]');
  await expectShown(page, 'html[data-saved="true"]');
}
