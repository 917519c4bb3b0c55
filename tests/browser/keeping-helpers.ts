import type { Driver } from "./driver.ts";

/** Waits until storage has the board and the camera that are on screen. */
export async function saved(app: Driver): Promise<void> {
  await app.settle();
  await app.page.locator('html[data-saved="true"]').waitFor({ state: "attached" });
}

export async function copyLink(app: Driver): Promise<URL> {
  await app.command("copy-link");
  await app.expectNotice("Link copied");
  return new URL(await app.page.evaluate(() => navigator.clipboard.readText()));
}
