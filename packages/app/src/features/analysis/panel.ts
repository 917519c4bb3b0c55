import { parseInteger } from "@farlife/engine";
import { html, nothing, type TemplateResult } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import type { Stores } from "../../app/app.ts";
import { isSmallScreen } from "../../common/device.ts";
import { explain } from "../../common/errors.ts";
import { counted, exactNumber, shortNumber } from "../../common/numbers.ts";
import { commandButton, keepFocus, thumbnail } from "../../ui/controls.ts";
import type { CensusReport, CensusRow } from "./study-service.ts";
import type { StudyStore } from "./study.ts";

type PanelStores = Stores<"board" | "commands" | "notices" | "ui">;

function limitForm(stores: PanelStores, study: StudyStore): TemplateResult {
  const takeLimit = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    try {
      const limit = parseInteger(input.value, "the limit");
      input.setCustomValidity(limit < 0n ? "The limit cannot be negative." : "");
      if (limit >= 0n) study.limit = limit;
    } catch (error) {
      input.setCustomValidity(explain(error));
    }
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    stores.commands.run("census");
  };
  return html`<form class="row settle" @submit=${submit}>
    <label class="field">
      <span>Generation limit</span>
      <input autocomplete="off" spellcheck="false" value=${exactNumber(study.limit)} @input=${takeLimit} />
    </label>
    <button class="button primary">Run until settled</button>
  </form>`;
}

function periodForm(stores: PanelStores, study: StudyStore): TemplateResult {
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const text = String(new FormData(event.target as HTMLFormElement).get("period"));
    void stores.notices.attempt(() => study.identifyBoard(parseInteger(text, "the period")));
  };
  return html`<form class="row settle" @submit=${submit}>
    <label class="field"
      ><span>Period</span><input name="period" autocomplete="off" spellcheck="false" required
    /></label>
    <button class="button">Test it</button>
  </form>`;
}

function summary({
  settledAt,
  population,
  isDated,
  reason,
  growth,
  uncounted,
  rows,
}: CensusReport): TemplateResult {
  if (growth)
    return html`<strong>${reason}.</strong
      ><span class="muted">What grows is counted once, with all that it has sent out.</span>`;
  if (settledAt === null) {
    return html`<strong>${reason}.</strong>
      <span class="muted"
        >${shortNumber(uncounted)} of ${counted(population, "cell")} are in no
        object${rows.length > 0 ? " listed here" : ""}.</span
      >`;
  }
  if (population === 0n)
    return html`<strong>Empty ${isDated ? "from" : "by"} generation ${shortNumber(settledAt)}.</strong>`;
  return html`<strong>Settled ${isDated ? "at" : "by"} generation ${shortNumber(settledAt)}.</strong>
    <span class="muted">${counted(population, "cell")}. Click a row to visit its objects in turn.</span>`;
}

function rowView(stores: PanelStores, study: StudyStore, row: CensusRow, index: number): TemplateResult {
  const visit = study.visit?.row === index ? study.visit : null;
  const count = exactNumber(row.count);
  return html`<li>
    <button
      type="button"
      class="list-item census-row"
      aria-pressed=${visit !== null}
      ?disabled=${study.isCensusStale}
      @mousedown=${keepFocus}
      @click=${() => stores.notices.attempt(() => study.visitNext(index))}
    >
      ${thumbnail(row.thumbnail)}
      <span class="census-name">
        <strong>${row.name ?? row.description}</strong>
        <span class="muted">${row.name ? `${row.description} · ` : ""}${row.apgcode}</span>
      </span>
      <span class="census-count">${visit ? `${visit.member + 1} of ${count}` : count}</span>
    </button>
  </li>`;
}

/** On a phone, the answer would lie below the panel's edge. */
function reveal(summary?: Element): void {
  if (isSmallScreen()) requestAnimationFrame(() => summary?.scrollIntoView());
}

function censusView(stores: PanelStores, study: StudyStore): TemplateResult {
  const { census } = study;
  if (!census) {
    return html`<p class="muted">
      Runs the board until it is only still lifes, oscillators and ships that will never meet, and counts
      them.
    </p>`;
  }
  const whyStale = stores.board.stamp?.ownBoard
    ? html`<span class="muted">It is of your own board, which waits until you go back.</span>`
    : html`<span class="error-text">The board has changed since. Run it again.</span>`;
  return html`<p class="census-summary" data-testid="census-summary" role="status" ${ref(reveal)}>
      ${summary(census)} ${study.isCensusStale ? whyStale : nothing}
    </p>
    <ul class="list" data-testid="census">
      ${census.rows.map((row, index) => rowView(stores, study, row, index))}
    </ul>
    ${census.kinds > census.rows.length ? html`<p class="muted">And ${counted(census.kinds - census.rows.length, "rarer kind")}.</p>` : nothing}`;
}

export function openPanel(stores: PanelStores, study: StudyStore): void {
  const body = (): TemplateResult =>
    html`<div class="stack">
      <div class="analysis-actions">
        ${["identify", "next-ship", "origin", "fit-core", "export-core", "search"].map((id) => commandButton(stores, id, { label: true }))}
      </div>
      <h3 class="section-title">Census</h3>
      ${limitForm(stores, study)} ${censusView(stores, study)}
      <h3 class="section-title">A period too long to search for</h3>
      ${periodForm(stores, study)}
    </div>`;
  stores.ui.openPanel({
    id: "analysis",
    title: "Analysis",
    body,
    onClose: () => study.update({ visit: null }),
  });
}
