import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { until, type Point, type Tab } from "./tab.ts";

/** Runs in the page: the middle of what shows of the first match, in the page or in an element's shadow. */
function middleOf(selector: string): Point | null {
  const roots = [document, ...[...document.querySelectorAll("farlife-viewer")].map((it) => it.shadowRoot!)];
  const element = roots
    .flatMap((root) => [...root.querySelectorAll(selector)])
    .find((it) => it.checkVisibility({ opacityProperty: true }));
  if (!element) return null;
  element.scrollIntoView({ block: "nearest" });
  const box = element.getBoundingClientRect();
  const top = Math.max(box.top, 0);
  const bottom = Math.min(box.bottom, innerHeight);
  return top <= bottom ? { x: box.x + box.width / 2, y: (top + bottom) / 2 } : null;
}

/** Uses the page in any engine, as a person would. */
export class Visitor {
  readonly tab: Tab;

  constructor(tab: Tab) {
    this.tab = tab;
  }

  /** Loads the page afresh, and waits for its first board. */
  async visit(url: string): Promise<void> {
    await this.tab.goTo("about:blank");
    await this.tab.goTo(url);
    await this.ready();
  }

  async ready(): Promise<void> {
    await this.find("[data-testid=population]");
    await this.find('.stage > canvas[aria-busy="false"]');
  }

  /** Null unless it shows now. */
  look(selector: string): Promise<Point | null> {
    return this.tab.evaluate(middleOf, selector);
  }

  find(selector: string): Promise<Point> {
    return until(selector, () => this.look(selector));
  }

  async click(selector: string, by: "left" | "finger" = "left"): Promise<void> {
    await this.tab.stroke([await this.find(selector)], by);
  }

  /** Clicks a command's button, or else finds it in the menus. */
  async command(id: string): Promise<void> {
    const button = `[data-command="${id}"]`;
    if (!(await this.look(button))) await this.click(`.menus > button:has(+ .menu ${button})`);
    await this.click(button);
  }

  async type(text: string): Promise<void> {
    for (const character of text) await this.tab.press(character === " " ? "Space" : character);
  }

  /** Chooses a file, without waiting for the outcome. */
  async chooseFile(text: string): Promise<void> {
    const path = join(this.tab.folder, "pattern.rle");
    writeFileSync(path, text);
    await this.tab.upload("#file-input", path);
  }

  /** Opens a pattern, and waits until it is framed. */
  async load(text: string): Promise<void> {
    const opened = Number(await this.attribute(".stage > canvas", "data-opened"));
    await this.chooseFile(text);
    await this.find(`canvas[data-opened="${opened + 1}"][aria-busy="false"]`);
  }

  /** Types into "Go to generation", without waiting for the arrival. */
  async goToGeneration(text: string): Promise<void> {
    await this.tab.press("j");
    await this.find("dialog[open] input");
    await this.type(text);
    await this.tab.press("Enter");
  }

  attribute(selector: string, name: string): Promise<string | null> {
    return this.tab.evaluate(
      (selector, name) => document.querySelector(selector)?.getAttribute(name) ?? null,
      selector,
      name,
    );
  }

  texts(selector: string): Promise<string[]> {
    return this.tab.evaluate(
      (selector) => [...document.querySelectorAll(selector)].map((it) => it.textContent.trim()),
      selector,
    );
  }

  figure(name: "generation" | "population" | "rule"): Promise<string | null> {
    return this.attribute(`[data-testid=${name}]`, "data-value");
  }

  /** The cell in the middle of the view, where in it the middle is, and the zoom. */
  async camera(): Promise<{ x: number; y: number; zoom: number }> {
    const [x, y, fx, fy, zoom] = (await this.attribute("[data-testid=scale]", "data-camera"))!
      .split(" ")
      .map(Number);
    return { x: x + fx, y: y + fy, zoom };
  }

  /** The middle of a cell, in the page's pixels. */
  async cellPoint(x: number, y: number): Promise<Point> {
    const camera = await this.camera();
    const middle = await this.find(".stage > canvas");
    const side = 2 ** camera.zoom;
    return { x: middle.x + (x + 0.5 - camera.x) * side, y: middle.y + (y + 0.5 - camera.y) * side };
  }
}
