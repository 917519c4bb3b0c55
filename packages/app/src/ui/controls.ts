/** The pieces that bars, panels and dialogs are made of. */
import { html, nothing, svg, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { createElement, type IconNode } from "lucide";
import type { Stores } from "../app/app.ts";
import { shortNumber } from "../common/numbers.ts";
import { isEnabled, type Command } from "../stores/commands.ts";
import type { Thumbnail } from "../worker/thumbnail.ts";
import { keyLabel } from "./keys.ts";

export const icon = (node: IconNode): unknown =>
  guard([node], () => createElement(node, { class: "icon", "aria-hidden": "true", "stroke-width": 1.8 }));

/** For `mousedown`: the focus stays where it was, so that Space still runs and pauses after a click. */
export const keepFocus = (event: Event): void => event.preventDefault();

/** Gives the keys to the board. */
export const focusBoard = (): void =>
  document.querySelector<HTMLElement>(".stage > canvas")!.focus({ focusVisible: false } as FocusOptions);

export function iconButton(label: string, node: IconNode, run: () => unknown): TemplateResult {
  return html`<button type="button" class="icon-button" aria-label=${label} data-tip=${label} @click=${run}>
    ${icon(node)}
  </button>`;
}

/** A button over the board. It leaves the keys with the board, and shows a failure of `run` as a notice. */
export function chipButton(
  { notices }: Stores<"notices">,
  label: string,
  run: () => unknown,
): TemplateResult {
  return html`<button
    type="button"
    class="button"
    @mousedown=${keepFocus}
    @click=${() => notices.attempt(run)}
  >
    ${label}
  </button>`;
}

/** For a command that opens a panel, or closes it if it is open. */
export function togglingPanel(
  { ui }: Stores<"ui">,
  id: string,
  open: () => unknown,
): Pick<Command, "active" | "run"> {
  const isOpen = (): boolean => ui.panel?.id === id;
  return { active: isOpen, run: () => (isOpen() ? ui.closePanel() : open()) };
}

/** A command's button, with its key in the tooltip; nothing, if there is no such command. */
export function commandButton(
  stores: Stores<"commands">,
  id: string,
  { label = false }: { label?: boolean } = {},
): unknown {
  const command = stores.commands.find(id);
  if (!command) return nothing;
  const title = command.title.replace(/…$/, "");
  const labelled = label || !command.icon;
  return html`<button
    type="button"
    class=${labelled ? "button quiet" : "icon-button"}
    data-command=${id}
    ?data-phone=${command.phone}
    data-tip=${labelled && !command.keys?.length ? nothing : title}
    data-key=${command.keys?.length ? keyLabel(command.keys[0]) : nothing}
    aria-label=${title}
    aria-pressed=${command.active?.() ?? nothing}
    aria-disabled=${!isEnabled(command) || nothing}
    @mousedown=${keepFocus}
    @click=${() => stores.commands.run(id)}
  >
    ${command.icon ? icon(command.icon) : nothing}${labelled ? html`<span>${title}</span>` : nothing}
  </button>`;
}

export function showExact(
  stores: Stores<"notices" | "ui">,
  title: string,
  values: Record<string, bigint>,
): void {
  void stores.notices.attempt(() =>
    stores.ui.whenReady(import("./dialogs/exact.ts"), ({ openExact }) => openExact(stores, title, values)),
  );
}

/** A number of any size, shortened if need be, with every digit a click away. */
export function figure(stores: Stores<"notices" | "ui">, label: string, value: bigint): TemplateResult {
  const show = (): void => showExact(stores, label, { [label]: value });
  return html`<button type="button" class="number" data-tip="Show every digit" @click=${show}>
    ${shortNumber(value)}
  </button>`;
}

/** Small patterns are drawn in a box of this many cells, so that a block does not fill its thumbnail. */
const LEAST_THUMBNAIL_SIDE = 7;

export const cssColour = (colour: number): string => `#${colour.toString(16).padStart(6, "0")}`;

export function thumbnail({ width, height, path, paint, isHexagonal }: Thumbnail): TemplateResult {
  const slant = isHexagonal ? 0.5 : 0;
  const side = Math.max(width + height * slant, height, LEAST_THUMBNAIL_SIDE);
  const viewBox = `${(width - height * slant - side) / 2} ${(height - side) / 2} ${side} ${side}`;
  const layers = paint?.layers.map(
    ([colour, squares]) => svg`<path fill=${cssColour(colour)} d=${squares}></path>`,
  );
  return html`<svg
    class="thumbnail"
    viewBox=${viewBox}
    .style=${paint ? `background:${cssColour(paint.ground)}` : ""}
    aria-hidden="true"
  >
    <g transform="matrix(1 0 ${-slant} 1 0 0)">${layers ?? svg`<path d=${path}></path>`}</g>
  </svg>`;
}
