import { html, type TemplateResult } from "lit-html";
import type { Stores } from "../../app/app.ts";
import { exactNumber } from "../../common/numbers.ts";
import { copyText } from "../copy.ts";

export function exactValue(stores: Stores<"notices" | "ui">, label: string, value: bigint): TemplateResult {
  const copy = (): Promise<void> => copyText(stores, String(value));
  // Long numbers may break after any comma.
  const groups = exactNumber(value).split(/(?<=,)/);
  return html`<div class="field">
    <span>${label}</span>
    <div class="exact">
      <p data-testid="exact">${groups.map((group) => html`${group}<wbr />`)}</p>
      <button type="button" class="button" aria-label="Copy the digits" @click=${copy}>Copy</button>
    </div>
  </div>`;
}

export function openExact(
  stores: Stores<"notices" | "ui">,
  title: string,
  values: Record<string, bigint>,
): void {
  const rows = Object.entries(values).map(([label, value]) => exactValue(stores, label, value));
  stores.ui.openDialog({ title, body: () => html`<div class="stack">${rows}</div>` });
}
