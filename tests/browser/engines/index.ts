import { openWithPuppeteer, PATHS } from "./puppeteer.ts";
import type { Tab, TabOptions } from "./tab.ts";
import { hasWebKit, openWebKit } from "./webkit.ts";

interface Engine {
  readonly isInstalled: boolean;
  open(options: TabOptions): Promise<Tab>;
}

/** The three browser engines, behind one small interface. The other browser tests use Playwright and Chromium. */
export const ENGINES = {
  chromium: { isInstalled: PATHS.chrome !== undefined, open: () => openWithPuppeteer("chrome") },
  firefox: { isInstalled: PATHS.firefox !== undefined, open: () => openWithPuppeteer("firefox") },
  webkit: { isInstalled: hasWebKit, open: openWebKit },
} satisfies Record<string, Engine>;

export type EngineName = keyof typeof ENGINES;
