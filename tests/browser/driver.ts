import { readFile } from "node:fs/promises";
import type { Locator, Page } from "playwright-core";

export interface CellBox {
  x: bigint | number;
  y: bigint | number;
  width: number;
  height: number;
}

/** Notes whenever the page at `address` throws, logs an error, crashes, or asks another origin for anything. */
export function watchForProblems(page: Page, address: string, problems: string[]): void {
  page.on("pageerror", (error) => problems.push(error.stack || error.message));
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  page.on("crash", () => problems.push("The page crashed."));
  page.on("request", (request) => {
    const { origin, protocol } = new URL(request.url());
    if (protocol !== "data:" && origin !== new URL(address).origin) problems.push(`Fetched ${request.url()}`);
  });
}

/**
 * A string must be the button's whole name. Playwright would otherwise take any part of a name, in any case, and
 * press another button while the right one is yet to appear.
 */
export const button = (within: Page | Locator, name: string | RegExp): Locator =>
  within.getByRole("button", { name, exact: true });

/**
 * Uses the app as a person would: through its buttons, keys and canvas, with its tab in front. A tab that is behind
 * another draws only one frame a second.
 */
export class Driver {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  /** Waits for the first board. */
  async ready(): Promise<void> {
    await this.page.getByTestId("population").waitFor();
    await this.settle();
  }

  /** Waits until the canvas shows the worker's picture of the present view. The camera must be at rest. */
  async settle(): Promise<void> {
    await this.page.bringToFront();
    await this.page.locator('.stage > canvas[aria-busy="false"]').waitFor({ state: "attached" });
    await this.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  }

  /** Clicks a command's button, or else finds it in the menus. */
  async command(id: string): Promise<void> {
    await this.page.bringToFront();
    const visible = this.page.locator(`[data-command="${id}"]:visible`).first();
    const item = `[data-command="${id}"]`;
    const menu = this.page.locator(`.menus > button:has(+ .menu ${item}):visible`);
    // A button that is in no menu may be yet to appear.
    if ((await visible.count()) === 0 && (await menu.count()) > 0) {
      await menu.click();
      await this.page.locator(".menu:popover-open").waitFor();
      const section = this.page.locator(`.menu details:not([open]):has(${item}) summary:visible`);
      if ((await section.count()) > 0) await section.click();
    }
    await visible.click();
  }

  /** Chooses a file in the open dialog, without waiting for the outcome. */
  async chooseFile(content: string | Uint8Array, name = "pattern.rle"): Promise<void> {
    const chooser = this.page.waitForEvent("filechooser");
    await this.command("open");
    await (
      await chooser
    ).setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
  }

  /** Opens a pattern, and waits until it is framed. */
  async load(content: string | Uint8Array, name?: string): Promise<void> {
    const opened = Number(await this.page.locator(".stage > canvas").getAttribute("data-opened"));
    await this.chooseFile(content, name);
    await this.page.locator(`canvas[data-opened="${opened + 1}"]`).waitFor();
    await this.settle();
  }

  async figure(name: "generation" | "population"): Promise<bigint> {
    return BigInt((await this.page.getByTestId(name).getAttribute("data-value"))!);
  }

  async expectFigure(
    name: "generation" | "population" | "rule",
    value: bigint | number | string,
  ): Promise<void> {
    const element = this.page.getByTestId(name);
    await element
      .and(this.page.locator(`[data-value="${value}"]`))
      .waitFor({ state: "attached" })
      .catch(async () => {
        throw new Error(`The ${name} is ${await element.getAttribute("data-value")}, not ${value}.`);
      });
  }

  /** Types into "Go to generation", without waiting for the arrival. */
  async goTo(generation: string): Promise<void> {
    await this.command("go-to-generation");
    await this.page.getByRole("textbox", { name: "Generation", exact: true }).fill(generation);
    await this.page.keyboard.press("Enter");
  }

  async centreOn(x: bigint | number | string, y: bigint | number | string): Promise<void> {
    await this.command("go-to-coordinate");
    await this.page.getByLabel("x, rightwards").fill(String(x));
    await this.page.getByLabel("y, downwards").fill(String(y));
    await this.page.keyboard.press("Enter");
    await this.settle();
  }

  async camera(): Promise<{ x: bigint; y: bigint; fx: number; fy: number; zoom: number }> {
    const [x, y, ...rest] = (await this.page.getByTestId("scale").getAttribute("data-camera"))!.split(" ");
    const [fx, fy, zoom] = rest.map(Number);
    return { x: BigInt(x), y: BigInt(y), fx, fy, zoom };
  }

  /** The middle of a cell, in the page's pixels. */
  async cellPoint(x: bigint | number, y: bigint | number): Promise<{ x: number; y: number }> {
    const camera = await this.camera();
    const canvas = (await this.page.locator(".stage > canvas").boundingBox())!;
    const side = 2 ** camera.zoom;
    return {
      x: canvas.x + canvas.width / 2 + (Number(BigInt(x) - camera.x) + 0.5 - camera.fx) * side,
      y: canvas.y + canvas.height / 2 + (Number(BigInt(y) - camera.y) + 0.5 - camera.fy) * side,
    };
  }

  /** The canvas's colour in the middle of each cell of a box, row by row. */
  async cellColours({ x, y, width, height }: CellBox): Promise<number[][][]> {
    const first = await this.cellPoint(x, y);
    const side = 2 ** (await this.camera()).zoom;
    // The last canvas is the one on top.
    return this.page
      .locator(".stage canvas")
      .last()
      .evaluate(
        (canvas: HTMLCanvasElement, { first, side, width, height }) => {
          const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d", {
            willReadFrequently: true,
          })!;
          copy.drawImage(canvas, 0, 0);
          const { left, top } = canvas.getBoundingClientRect();
          return Array.from({ length: height }, (_, row) =>
            Array.from({ length: width }, (_, column) => {
              const [px, py] = [first.x - left + column * side, first.y - top + row * side];
              return Array.from(
                copy.getImageData(px * devicePixelRatio, py * devicePixelRatio, 1, 1).data.subarray(0, 3),
              );
            }),
          );
        },
        { first, side, width, height },
      );
  }

  /** What the canvas shows in a box, as rows of "o" for live cells and "." for the rest. */
  async litCells(box: CellBox): Promise<string[]> {
    const live = await this.page.evaluate(() => document.documentElement.style.getPropertyValue("--cell"));
    const rows = await this.cellColours(box);
    const channels = live.match(/\d+/g)!.map(Number);
    const isLive = (colour: number[]): boolean =>
      colour.every((value, i) => Math.abs(value - channels[i]) < 24);
    return rows.map((row) => row.map((colour) => (isLive(colour) ? "o" : ".")).join(""));
  }

  async download(start: () => Promise<unknown>): Promise<{ name: string; bytes: Buffer }> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), start()]);
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }

  /** Waits for a notice that matches. */
  async expectNotice(text: string | RegExp): Promise<void> {
    await this.page.getByTestId("notice").filter({ hasText: text }).first().waitFor();
  }

  /** Fails on any serious or critical finding of axe-core. */
  async expectAccessible(): Promise<void> {
    const { source } = (await import("axe-core")).default;
    await this.page.evaluate(source);
    const { violations } = (await this.page.evaluate(`axe.run({ resultTypes: ["violations"] })`)) as {
      violations: { id: string; impact: string; nodes: { html: string; failureSummary: string }[] }[];
    };
    const findings = violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`));
    if (findings.length > 0) throw new Error(findings.join("\n\n"));
  }
}
