/** How long the page takes to keep a folder of patterns, and to search it afterwards. */
import { resolve } from "node:path";
import { findChromium, launchChromium } from "../tests/browser/chromium.ts";
import { Driver } from "../tests/browser/driver.ts";
import { serveBuiltApp } from "../tests/browser/static-server.ts";
import { ms, printRow, printTableHead, skip } from "./report.ts";

const LONGEST_MS = 300_000;

async function timed(work: () => Promise<unknown>): Promise<string> {
  const began = performance.now();
  await work();
  return ms(performance.now() - began);
}

async function drop({ page }: Driver, folder: string): Promise<void> {
  const device = await page.context().newCDPSession(page);
  const data = { items: [], files: [resolve(folder)], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const)
    await device.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  await page.getByTestId("collection").waitFor({ timeout: LONGEST_MS });
}

export async function measureCollection(folder: string | undefined): Promise<void> {
  if (!folder) return skip("collection", "--collection FOLDER");
  if (!findChromium()) return skip("collection", "Chromium");
  const browser = await launchChromium();
  const server = await serveBuiltApp();
  try {
    const app = new Driver(await browser.newPage());
    const { page } = app;
    await page.goto(server.plainUrl);
    await app.ready();
    const adding = await timed(() => drop(app, folder));
    const contents = await page.getByTestId("collection").innerText();

    await page.reload();
    await app.ready();
    const opening = await timed(() =>
      app.command("library").then(() => page.locator("[data-item]").first().waitFor()),
    );
    const searching = await timed(() =>
      page
        .getByRole("searchbox")
        .fill("glider")
        .then(() => page.getByText("By name").waitFor()),
    );
    printTableHead("A collection", "", "Drop to searchable", "Library after a reload", "First search");
    printRow(contents.trim(), adding, opening, searching);
  } finally {
    await browser.close();
    server.close();
  }
}
