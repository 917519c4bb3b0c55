/** Finds any command by name. */
import { html, nothing, type TemplateResult } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { observable } from "mobx";
import type { Stores } from "../app/app.ts";
import { isEnabled, type Command } from "../stores/commands.ts";
import { searchCommands } from "./command-search.ts";
import { menuItemFace } from "./menus.ts";

const reveal = (option?: Element): void => queueMicrotask(() => option?.scrollIntoView({ block: "nearest" }));

export function openPalette({ commands, ui }: Stores<"commands" | "ui">): void {
  const state = observable({ query: "", chosen: 0 });
  const others = (): Command[] => commands.all.filter(({ id }) => id !== "palette");

  const run = (command: Command | undefined): void => {
    if (!command || !isEnabled(command)) return;
    ui.closeDialog();
    void commands.run(command.id);
  };
  const type = ({ target }: Event): void => {
    state.chosen = 0;
    state.query = (target as HTMLInputElement).value;
  };
  const onKey = (event: KeyboardEvent, found: Command[]): void => {
    const step = { ArrowDown: 1, ArrowUp: -1, Enter: 0 }[event.key];
    if (step === undefined || event.isComposing) return;
    event.preventDefault();
    if (step === 0) run(found[state.chosen]);
    else state.chosen = (state.chosen + step + found.length) % found.length || 0;
  };
  const option = (command: Command, index: number): TemplateResult =>
    html`<div
      class="menu-item"
      role="option"
      id="palette-${index}"
      aria-selected=${index === state.chosen}
      aria-disabled=${!isEnabled(command) || nothing}
      ${ref(index === state.chosen ? reveal : undefined)}
      @click=${() => run(command)}
    >
      ${menuItemFace(command, html`${command.title} <span class="muted">${command.group}</span>`)}
    </div>`;

  const body = (): TemplateResult => {
    const found = searchCommands(others(), state.query);
    return html`<div class="palette">
      <input
        autofocus
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        role="combobox"
        aria-label="Command"
        aria-controls="palette-options"
        aria-expanded=${found.length > 0}
        aria-activedescendant=${found.length > 0 ? `palette-${state.chosen}` : nothing}
        placeholder="Follow, export, rule…"
        @input=${type}
        @keydown=${(event: KeyboardEvent) => onKey(event, found)}
      />
      <div id="palette-options" role="listbox" aria-label="Commands" ?hidden=${found.length === 0}>
        ${found.map(option)}
      </div>
      <p class="muted" role="status">${found.length === 0 ? "No command has that name." : nothing}</p>
    </div>`;
  };
  ui.stopWaiting();
  ui.openDialog({ title: "Find a command", body });
}
