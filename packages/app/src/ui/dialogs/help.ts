import { html, nothing, type TemplateResult } from "lit-html";
import type { Stores } from "../../app/app.ts";
import type { CommandGroup } from "../../stores/commands.ts";
import { icon } from "../controls.ts";
import { keyLabel } from "../keys.ts";
import { inSections } from "../menu-order.ts";

const READING_ORDER: readonly CommandGroup[] = ["Run", "View", "Analyse", "File", "Edit", "Help"];

const MOUSE_GESTURES = {
  Draw: "Left drag",
  Erase: "Right drag",
  Pan: "Middle drag",
  Zoom: "Wheel",
  "Follow a ship": "Alt+click, or click with Pan",
  "What can be done here": "Right click",
  "Dive to cells": "Double-click with Pan",
  "Open a pattern": "Drop or paste it",
};

const FINGER_GESTURES = {
  "Use the lit tool": "One finger",
  Pan: "Two fingers",
  Zoom: "Pinch",
  "Follow a ship": "Tap it with Pan",
  "What can be done here": "Long press",
  "Dive to cells": "Double tap with Pan",
};

const line = (title: unknown, how: unknown): TemplateResult =>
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
function keyLines({ commands }: Stores<"commands">, group: CommandGroup): TemplateResult[] {
  const keysByTitle = new Map<string, Set<string>>();
  for (const { id, title, keys } of inSections(
    commands.all.filter((command) => command.group === group),
  ).flat()) {
    if (!keys?.length) continue;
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
  const isTouch = matchMedia("(pointer: coarse)").matches;
  const gestures = Object.entries(isTouch ? FINGER_GESTURES : MOUSE_GESTURES).map(([title, how]) =>
    line(title, how),
  );
  // A finger gets no tooltips.
  const buttons = stores.commands.all
    .filter((command) => isTouch && command.phone)
    .map((command) => line(html`${icon(command.icon!)}${command.title}`, nothing));
  const sections = READING_ORDER.map((group) => {
    const lines = keyLines(stores, group);
    return lines.length > 0 ? section(group === "Help" ? "Anywhere" : group, lines) : nothing;
  });
  stores.ui.openDialog({
    title: "Keys and gestures",
    wide: true,
    body: () =>
      html`<div class="help">
        ${section("On the board", gestures)}${isTouch ? section("The buttons at the top", buttons) : nothing}${sections}
      </div>`,
  });
}
