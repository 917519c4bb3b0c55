import { html, nothing, type TemplateResult } from "lit-html";
import type { Stores } from "../../app/app.ts";
import type { Group } from "../../stores/commands.ts";
import { keyLabel } from "../keys.ts";

const READING_ORDER: readonly Group[] = ["Run", "View", "Analyse", "File", "Edit", "Help"];

const GESTURES = {
  Draw: "Left drag, or one finger",
  Erase: "Right drag",
  Pan: "Middle drag, or two fingers",
  Zoom: "Wheel, or pinch",
  "Follow a ship": "Alt+click, or click with Pan",
  "Menu for a spot": "Right click, or long press",
  "Dive to cells": "Double-click with Pan",
  "Open a pattern": "Drop or paste it",
};

const line = (title: string, how: unknown): TemplateResult =>
  html`<div>
    <dt>${title}</dt>
    <dd>${how}</dd>
  </div>`;

const section = (title: string, lines: TemplateResult[]): TemplateResult =>
  html`<section>
    <h3 class="section-title">${title}</h3>
    <dl>${lines}</dl>
  </section>`;

/** Commands with the same title share a line, where all four arrows read as one key. */
function keyLines({ commands }: Stores<"commands">, group: Group): TemplateResult[] {
  const keysByTitle = new Map<string, Set<string>>();
  for (const { id, title, keys, group: own } of commands.all) {
    if (own !== group || !keys?.length) continue;
    const shown = id === "play" ? "Run or pause" : title.replace(/…$/, "");
    keysByTitle.set(shown, new Set([...(keysByTitle.get(shown) ?? []), ...keys.map(keyLabel)]));
  }
  return [...keysByTitle].map(([title, keys]) => {
    const labels = new Set([...keys].map((key) => (keys.size >= 4 ? key.replace(/[←→↑↓]/, "Arrows") : key)));
    return line(
      title,
      [...labels].map((label) => html`<kbd>${label}</kbd>`),
    );
  });
}

export function openHelp(stores: Stores<"ui" | "commands">): void {
  const gestures = Object.entries(GESTURES).map(([title, how]) => line(title, how));
  const sections = READING_ORDER.map((group) => {
    const lines = keyLines(stores, group);
    return lines.length > 0 ? section(group === "Help" ? "Anywhere" : group, lines) : nothing;
  });
  stores.ui.openDialog({
    title: "Keys and gestures",
    wide: true,
    body: () => html`<div class="help">${section("On the board", gestures)}${sections}</div>`,
  });
}
