/** The legs of the route, as a list. */
import type { ItineraryRow } from "@farlife/engine";
import { html, nothing, type TemplateResult } from "lit-html";
import { ArrowRight, CircleStop, Repeat, type IconNode } from "lucide";
import { shear } from "../../common/camera.ts";
import { counted, shortNumber } from "../../common/numbers.ts";
import { icon, keepFocus } from "../../ui/controls.ts";
import { goToSignal, type FollowStores } from "./follow.ts";
import { followed } from "./followed.ts";
import { keepLatest } from "./latest.ts";
import type { Itinerary } from "./target.ts";

interface Line {
  readonly symbol: IconNode;
  readonly angle?: number;
  readonly text: string;
  readonly when: string;
  readonly generation: bigint;
  readonly isCurrent: boolean;
}

function lineView(
  stores: FollowStores,
  { symbol, angle = 0, text, when, generation, isCurrent }: Line,
): TemplateResult {
  return html`<li>
    <button
      type="button"
      class="list-item leg"
      aria-pressed=${isCurrent}
      @mousedown=${keepFocus}
      @click=${() => stores.notices.attempt(() => goToSignal(stores, generation))}
    >
      <span class="leg-symbol" .style=${`rotate:${angle}rad`}>${icon(symbol)}</span>
      <span class="leg-name">${text}</span>
      <span class="muted">${when}</span>
    </button>
  </li>`;
}

function lineOfRow({ board, camera }: FollowStores, row: ItineraryRow): Line {
  const { from, to } = row;
  const line = {
    when: to === null ? `from ${shortNumber(from)}` : `${shortNumber(from)}–${shortNumber(to)}`,
    generation: from,
    isCurrent: from <= board.generation && board.generation <= (to ?? board.generation),
  };
  if (row.type === "loop") {
    const period = shortNumber(row.period);
    return {
      ...line,
      symbol: Repeat,
      text: row.isInPlace ? `a loop of period ${period}` : `the same move every ${period}`,
    };
  }
  const { x, y } = shear(...row.heading, camera.size.hex);
  return { ...line, symbol: ArrowRight, angle: Math.atan2(y, x), text: row.label };
}

function itineraryView(stores: FollowStores, itinerary: Itinerary | null): TemplateResult {
  if (!itinerary) return html`<p class="muted">Follow a ship, and its flights are listed here.</p>`;
  const { rows, leftOut, ending } = itinerary;
  const lines = rows.map((row) => lineOfRow(stores, row));
  if (ending) {
    const { generation, text } = ending;
    const when = shortNumber(generation);
    lines.push({ symbol: CircleStop, text, when, generation: generation - 1n, isCurrent: false });
  }
  return html`<div class="stack">
    <p class="muted">Each free flight, with its generations. Choose one to go there.</p>
    ${leftOut > 0 ? html`<p class="muted">After ${counted(leftOut, "earlier leg")}:</p>` : nothing}
    <ul class="list" data-testid="legs">
      ${lines.map((line) => lineView(stores, line))}
    </ul>
  </div>`;
}

export function openRoutePanel(stores: FollowStores): void {
  const { board, ui, worker } = stores;
  const itinerary = keepLatest(
    () => `${board.stamp?.origin} ${board.stamp?.session} ${followed(stores)?.routeVersion}`,
    () => worker.follow.itinerary(),
  );
  const body = (): TemplateResult => itineraryView(stores, itinerary.get());
  ui.openPanel({ id: "route", title: "Route", body, onClose: itinerary.dispose });
}
