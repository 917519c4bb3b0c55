/** Loaded when the first file is chosen or dropped. */
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { ref } from "lit-html/directives/ref.js";
import { ChevronLeft, ChevronRight, X } from "lucide";
import type { App } from "../../app/app.ts";
import { exactNumber } from "../../common/numbers.ts";
import type { Command } from "../../stores/commands.ts";
import { commandButton, focusBoard, iconButton } from "../../ui/controls.ts";
import { filesOf } from "./entries.ts";
import "./folder.css";
import { Folder } from "./folder.ts";

function bar(app: App, folder: Folder): unknown {
  const { patterns, index } = folder;
  if (patterns.length < 2) return nothing;
  const choose = ({ target }: Event): void => {
    focusBoard();
    void app.notices.attempt(() => folder.show((target as HTMLSelectElement).selectedIndex));
  };
  const options = (): HTMLOptionElement[] => patterns.map(({ name }) => new Option(name));
  // Bindings are set before children are made, so the index has to wait for the options.
  const select = (element?: Element): void =>
    void queueMicrotask(() => element && ((element as HTMLSelectElement).selectedIndex = index));
  return html`<div class="chip folder" data-testid="folder">
    ${commandButton(app, "previous-file")}
    <select aria-label="File" ${ref(select)} @change=${choose}>
      ${guard([patterns], options)}
    </select>
    <span class="muted">${exactNumber(index + 1)} of ${exactNumber(patterns.length)}</span>
    ${commandButton(app, "next-file")} ${iconButton("Close the folder", X, () => folder.close())}
  </div>`;
}

/** Returns the way to give it files, or what was dropped if that has folders in it. */
export function mountFolder(app: App): (given: File[], entries?: FileSystemEntry[]) => Promise<void> {
  const folder = new Folder(app);
  const step = (by: number): Pick<Command, "group" | "menu" | "enabled" | "run"> => ({
    group: "File",
    menu: false,
    enabled: () => folder.index + by in folder.patterns,
    run: () => folder.show(folder.index + by),
  });
  app.commands.add(
    { id: "previous-file", title: "Previous file", icon: ChevronLeft, keys: ["PageUp"], ...step(-1) },
    { id: "next-file", title: "Next file", icon: ChevronRight, keys: ["PageDown"], ...step(1) },
  );
  app.ui.add("context", () => bar(app, folder));
  return async (given, entries = []) =>
    folder.take(
      entries.some(({ isDirectory }) => isDirectory)
        ? await app.tasks.run("Listing the folder", () => filesOf(entries))
        : given,
    );
}
