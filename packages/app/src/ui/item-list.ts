/** The rows in which panels list saved things: boards, patterns, files and the bin. */
import { html, nothing, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { isSmallScreen } from "../common/device.ts";
import { exactNumber } from "../common/numbers.ts";
import type { UiStore } from "../stores/ui.ts";
import type { Thumbnail } from "../worker/thumbnail.ts";
import { focusBoard, thumbnail } from "./controls.ts";
import "./styles/item-list.css";

export interface ItemRow {
  readonly id: string;
  readonly name: string;
  readonly thumbnail?: Thumbnail | null;
  /** Short facts, a line each. */
  readonly facts: readonly (string | undefined)[];
  /** A sentence or two. */
  readonly note?: unknown;
  /** It is what the board shows. */
  readonly isCurrent?: boolean;
  /** What a click on the row does, if anything. */
  open?(): unknown;
  /** At the end of the row. */
  readonly buttons?: unknown;
}

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export const dateAndTime = (milliseconds: number): string => WHEN.format(milliseconds);

function itemRow(row: ItemRow): TemplateResult {
  const content = html`${row.thumbnail ? thumbnail(row.thumbnail) : nothing}
    <span class="item-text">
      <strong>${row.name}</strong>
      ${row.facts.map((line) => (line ? html`<span class="muted">${line}</span>` : nothing))}
      ${row.note ? html`<span class="item-note">${row.note}</span>` : nothing}
    </span>`;
  // The second click of a double click would land on whichever row has moved under the pointer.
  const ignoreRepeats = {
    capture: true,
    handleEvent: (event: MouseEvent) => event.detail > 1 && event.stopPropagation(),
  };
  return html`<li class="item-row" data-item=${row.id} @click=${ignoreRepeats}>
    ${row.open ? html`<button class="list-item" aria-current=${row.isCurrent || nothing} @click=${row.open}>${content}</button>` : html`<div class="item-content">${content}</div>`}
    ${row.buttons}
  </li>`;
}

export function itemList(rows: readonly ItemRow[], title?: string): unknown {
  if (rows.length === 0) return nothing;
  return html`<section>
    ${title ? html`<h3 class="section-title">${title}</h3>` : nothing}
    <ul class="list">
      ${repeat(rows, ({ id }) => id, itemRow)}
    </ul>
  </section>`;
}

/** For a long list, of which `hidden` rows are not shown yet. */
export function showMore(hidden: number, show: () => void): unknown {
  return hidden > 0
    ? html`<button class="button" @click=${show}>Show more (${exactNumber(hidden)})</button>`
    : nothing;
}

/** After a row is opened the board is what the user wants: it gets the keys, and on a phone the whole screen. */
export function revealBoard(ui: UiStore): void {
  if (isSmallScreen()) ui.closePanel();
  focusBoard();
}
