import type { Command } from "../stores/commands.ts";

/** Commands that belong together in a menu, whichever feature adds them. */
const SECTIONS: readonly (readonly string[])[] = [
  ["open", "library", "earlier-boards", "bin", "empty-board", "random-soup"],
  ["save-rle", "save-as", "save-pattern", "copy-link", "copy-embed"],
  ["export-png", "export", "export-core", "export-film"],
  ["undo", "redo"],
  ["select-all", "cut", "copy", "paste", "delete"],
  ["rule", "history-form", "cursor", "scripts", "clear"],
  ["fit", "fit-core", "auto-fit"],
  ["zoom-in", "zoom-out", "dive", "go-to-coordinate"],
  ["colour-by-behaviour", "colour-by-age", "heatmap"],
  ["play", "step", "step-back", "reset", "go-to-generation"],
  ["follow", "next-ship", "follow-velocity", "ship-markers"],
  ["identify", "census", "origin", "search"],
];

/** One menu's commands in sections. Those that are not listed come last, in the order they were added. */
export function inSections(commands: readonly Command[]): Command[][] {
  const listed = SECTIONS.map((ids) =>
    ids.flatMap((id) => commands.find((command) => command.id === id) ?? []),
  );
  const rest = commands.filter(({ id }) => !SECTIONS.some((ids) => ids.includes(id)));
  return [...listed, rest].filter((section) => section.length > 0);
}
