import { html, nothing, type TemplateResult } from "lit-html";
import { Check, Menu } from "lucide";
import type { Stores } from "../app/app.ts";
import { GROUPS, isEnabled, type Command, type CommandGroup } from "../stores/commands.ts";
import { icon, keepFocus } from "./controls.ts";
import { keyLabel } from "./keys.ts";
import { inSections } from "./menu-order.ts";
import { placePopover } from "./popovers.ts";

export function menuItemFace(command: Command, title: unknown): TemplateResult {
  const picture = command.active?.() ? Check : command.icon;
  return html`<span class="menu-icon">${picture ? icon(picture) : nothing}</span>
    <span class="menu-title">${title}</span>
    ${command.keys?.length ? html`<kbd>${keyLabel(command.keys[0])}</kbd>` : nothing}`;
}

/** `run` is called once the item's menu has closed. */
export function menuItem(command: Command, run: () => unknown, title = command.title): TemplateResult {
  const active = command.active?.();
  const choose = (event: Event): void => {
    (event.currentTarget as Element).closest<HTMLElement>(".menu")!.hidePopover();
    run();
  };
  return html`<button
    type="button"
    class="menu-item"
    data-command=${command.id}
    aria-pressed=${active ?? nothing}
    ?disabled=${!isEnabled(command)}
    @click=${choose}
  >
    ${menuItemFace(command, title)}
  </button>`;
}

function place(event: ToggleEvent): void {
  const menu = event.currentTarget as HTMLElement;
  if (event.newState === "open") void placePopover(menu, menu.previousElementSibling!, "bottom-start");
}

function takeFocus(event: ToggleEvent): void {
  if (event.newState === "open") (event.currentTarget as HTMLElement).focus();
}

/** Up and down go through a menu's items; left and right go to the next menu. */
export function navigateMenu(event: KeyboardEvent): void {
  const menu = event.currentTarget as HTMLElement;
  const step = { ArrowDown: 1, ArrowUp: -1, ArrowRight: 1, ArrowLeft: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const sideways = event.key === "ArrowLeft" || event.key === "ArrowRight";
  const ring = sideways
    ? menu.parentElement!.querySelectorAll(":scope > .menu")
    : menu.querySelectorAll("summary, button:enabled:not(details:not([open]) *)");
  const elements = [...ring] as HTMLElement[];
  const from = elements.indexOf(sideways ? menu : (document.activeElement as HTMLElement));
  const next = elements.at(from < 0 ? Math.min(0, step) : (from + step) % elements.length);
  if (sideways) next?.togglePopover(true);
  else next?.focus();
}

/** While one menu is open, passing over another's button opens that one. */
function slideOver(event: PointerEvent): void {
  const menu = (event.currentTarget as Element).nextElementSibling as HTMLElement;
  if (event.pointerType === "mouse" && menu.parentElement!.querySelector(":popover-open"))
    menu.togglePopover(true);
}

function menu(name: string, face: unknown, content: unknown): TemplateResult {
  const id = `menu-${name.toLowerCase()}`;
  return html`<button
      type="button"
      class="button quiet"
      aria-label=${name}
      popovertarget=${id}
      @mousedown=${keepFocus}
      @pointerenter=${slideOver}
    >
      ${face}
    </button>
    <div
      class="menu"
      id=${id}
      popover
      tabindex="-1"
      @beforetoggle=${place}
      @toggle=${takeFocus}
      @keydown=${navigateMenu}
    >
      ${content}
    </div>`;
}

/** A menu for each group; where there is no room for that, one menu that holds them all. */
export function menus(stores: Stores<"commands">): TemplateResult {
  const itemsOf = (group: CommandGroup): TemplateResult[] =>
    inSections(
      stores.commands.all.filter((command) => command.group === group && command.menu !== false),
    ).map(
      (section) =>
        html`<div class="menu-section">
          ${section.map((command) => menuItem(command, () => stores.commands.run(command.id)))}
        </div>`,
    );
  const groups = GROUPS.filter((group) => itemsOf(group).length > 0);
  const sections = groups.map(
    (group) =>
      html`<details name="menu-group" ?open=${group === GROUPS[0]}>
        <summary>${group}</summary>
        ${itemsOf(group)}
      </details>`,
  );
  const palette = menuItem(stores.commands.find("palette")!, () => stores.commands.run("palette"));
  return html`<div class="menus wide">${groups.map((group) => menu(group, group, itemsOf(group)))}</div>
    <div class="menus narrow">${menu("Menu", icon(Menu), [palette, sections])}</div>`;
}
