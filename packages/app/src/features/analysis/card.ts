/** The card that says what a pattern is. */
import { html, nothing, type TemplateResult } from "lit-html";
import { ChevronDown, ChevronUp, Copy, Crosshair, X } from "lucide";
import type { Stores } from "../../app/app.ts";
import { cssColour, iconButton, thumbnail } from "../../ui/controls.ts";
import { copyText } from "../../ui/copy.ts";
import "./card.css";
import type { PeriodMap, Verdict } from "./verdict.ts";

/** A longer value has a line to itself. */
const LONGEST_SHORT_VALUE = 14;

function textOf({ text, rows, periodMap }: Verdict): string {
  const byPeriod = periodMap?.key.map(({ period, cells }) => `${cells} of period ${period}`).join(", ");
  const lines = [...rows, ...(byPeriod ? [["cells", byPeriod]] : [])].map((row) => row.join(": "));
  return [text, ...lines, ""].join("\n");
}

function mapView({ picture, key }: PeriodMap): TemplateResult {
  return html`<figure class="period-map" data-testid="period-map">
    ${thumbnail(picture)}
    <figcaption>
      <span class="muted">Each cell's period</span>
      ${key.map(({ period, colour }) => html`<span><i .style=${`background:${cssColour(colour)}`}></i>${period}</span>`)}
    </figcaption>
  </figure>`;
}

function factsView({ rows, periodMap }: Verdict): TemplateResult {
  return html`<div class="facts" data-testid="facts" tabindex="0" role="group" aria-label="Facts">
    <dl>
      ${rows.map(
        ([label, value]) =>
          html`<div class=${value.length > LONGEST_SHORT_VALUE ? "long" : ""}>
            <dt>${label}</dt>
            <dd class=${label === "apgcode" ? "apgcode" : ""}>${value}</dd>
          </div>`,
      )}
    </dl>
    ${periodMap ? mapView(periodMap) : nothing}
  </div>`;
}

/** What the card's buttons do. */
export interface CardControls {
  readonly showsFacts: boolean;
  showFacts(isShown: boolean): void;
  followSubject(): Promise<void>;
  closeCard(): void;
}

export function cardView(
  stores: Stores<"notices" | "ui">,
  controls: CardControls,
  verdict: Verdict,
): TemplateResult {
  const { notices } = stores;
  const { text, rows, velocity } = verdict;
  const isOpen = controls.showsFacts && rows.length > 0;
  const copy = (): Promise<void> => copyText(stores, textOf(verdict), "Copied as text.");
  const follow = (): Promise<void> => controls.followSubject();
  const toggle = (): void => controls.showFacts(!isOpen);
  return html`<section class="chip verdict" data-testid="verdict" aria-label="What it is">
    <header>
      ${thumbnail(verdict.thumbnail)}
      <strong role="status">${text}</strong>
      <div class="verdict-buttons">
        ${velocity ? iconButton("Follow it", Crosshair, () => notices.attempt(follow)) : nothing}
        ${iconButton("Copy as text", Copy, () => notices.attempt(copy))}
        ${rows.length > 0 ? iconButton(isOpen ? "Hide the facts" : "Show the facts", isOpen ? ChevronUp : ChevronDown, toggle) : nothing}
        ${iconButton("Close", X, () => controls.closeCard())}
      </div>
    </header>
    ${isOpen ? factsView(verdict) : nothing}
  </section>`;
}
