import { html, type TemplateResult } from "lit-html";
import { Copy } from "lucide";
import type { App } from "../../app/app.ts";
import { exactNumber } from "../../common/numbers.ts";
import { iconButton } from "../controls.ts";

export function exactValue({ notices }: App, label: string, value: bigint): TemplateResult {
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(String(value));
      notices.show("Copied.");
    } catch {
      notices.show("The browser would not allow copying. Select the digits instead.", { kind: "warning" });
    }
  };
  // Long numbers may break after any comma.
  const groups = exactNumber(value).split(/(?<=,)/);
  return html`<div class="field">
    <span>${label}</span>
    <div class="exact">
      <p data-testid="exact">${groups.map((group) => html`${group}<wbr />`)}</p>
      ${iconButton("Copy the digits", Copy, copy)}
    </div>
  </div>`;
}

export function openExact(app: App, title: string, values: Record<string, bigint>): void {
  const rows = Object.entries(values).map(([label, value]) => exactValue(app, label, value));
  app.ui.openDialog({ title, body: () => html`<div class="stack">${rows}</div>` });
}
