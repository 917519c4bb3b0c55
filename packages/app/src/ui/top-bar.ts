import { html, nothing, type TemplateResult } from "lit-html";
import type { Stores } from "../app/app.ts";
import type { Command } from "../stores/commands.ts";
import { commandButton } from "./controls.ts";
import logo from "./logo.svg";
import { menus } from "./menus.ts";

export function topBar(stores: Stores<"commands">): TemplateResult {
  const part = (bar: Command["bar"]): unknown => {
    const buttons = stores.commands.all
      .filter((command) => command.bar === bar)
      .map(({ id }) => commandButton(stores, id, { label: bar === "panels" }));
    return buttons.length > 0 ? html`<div class="bar-part ${bar}">${buttons}</div>` : nothing;
  };
  return html`<div class="bar-side">
      <h1><img src=${logo} alt="" width="24" height="24" />Farlife</h1>
      ${menus(stores)}
    </div>
    <div class="bar-middle">${part("tools")}${part("history")}</div>
    <div class="bar-side">
      ${part("view")}${part("panels")}
      <div class="bar-part">${commandButton(stores, "settings")}${commandButton(stores, "help")}</div>
    </div>`;
}
