import { loadRuleNames, nameOfRule, sameRule, type Rule } from "@farlife/engine";
import { SYMMETRIES, type SearchObject, type SearchResult, type Symmetry } from "@farlife/engine/search";
import { html, nothing, type TemplateResult } from "lit-html";
import { Download, Pause, RotateCcw } from "lucide";
import type { App } from "../../app/app.ts";
import { counted } from "../../common/numbers.ts";
import { iconButton } from "../../ui/controls.ts";
import { revealBoard } from "../library/panel.ts";
import { galleryView } from "./gallery.ts";
import { SearchStore } from "./store.ts";
import "./search.css";

/** The gallery keeps still for this long after the pointer has moved over it, so that a click meets its target. */
const AIMING_MS = 1200;

const titleOf = (rule: Rule): string => nameOfRule(rule.text) ?? rule.text;
const soupsOf = ({ soups }: SearchResult): string => counted(BigInt(soups), "soup");

function save(app: App, result: SearchResult): void {
  const name = `search-${result.rule
    .replace(/[^\w-]/g, "")
    .toLowerCase()
    .slice(0, 40)}-${result.symmetry}.json`;
  app.files.download(new TextEncoder().encode(`${JSON.stringify(result)}\n`), name);
}

function controlsView(app: App, store: SearchStore, rule: Rule, result: SearchResult): TemplateResult {
  const { isRunning, ruleOfBoard, storageProblem } = store;
  const toggle = ({ detail }: MouseEvent): unknown =>
    detail < 2 && (isRunning ? store.pause() : store.start(rule));
  const choose = (event: Event): unknown =>
    store.start(rule, (event.target as HTMLSelectElement).value as Symmetry);
  return html`<div class="search-head">
      <p>
        <strong>${titleOf(rule)}</strong>
        <span class="muted" data-testid="search-soups" data-value=${result.soups}
          >${soupsOf(result)}, ${counted(BigInt(result.objects.length), "kind")} of object</span
        >
      </p>
      <button type="button" class="button primary" @click=${toggle}>${isRunning ? "Pause" : "Search"}</button>
    </div>
    <div class="row search-tools">
      <label class="field">
        <span>Symmetry of the soups</span>
        <select @change=${choose}>
          ${SYMMETRIES.map((name) => html`<option value=${name} .selected=${name === result.symmetry}>${name === "C1" ? "C1 (none)" : name}</option>`)}
        </select>
      </label>
      ${iconButton("Save the results", Download, () => save(app, store.result!))}
      ${iconButton("Clear the results", RotateCcw, () => store.startOver())}
    </div>
    ${sameRule(rule, ruleOfBoard) ? nothing : html`<button type="button" class="button search-other" @click=${() => store.start(ruleOfBoard)}><span>Search ${titleOf(ruleOfBoard)} instead</span></button>`}
    <div class="search-notes" role="status">
      ${result.explodes ? html`<p><strong>This rule explodes.</strong> Of the soups that do, only the ships that escape are counted.</p>` : nothing}
      ${storageProblem ? html`<p class="error-text">These results will not survive a reload. ${storageProblem}</p>` : nothing}
    </div>`;
}

function createBody(app: App, store: SearchStore): () => TemplateResult {
  let aimedAt = -Infinity;
  let shown: SearchResult | undefined;
  const aim = (): void => void (aimedAt = performance.now());
  const filmOf = store.filmOf.bind(store);
  const open = (what: SearchObject | string): void =>
    void app.notices.attempt(() => store.open(what).then(() => revealBoard(app)));
  return () => {
    const { subject, result, isRunning } = store;
    if (!subject || !result) return html`<p class="muted">Starting…</p>`;
    const isHeld = isRunning && shown?.seed === result.seed && performance.now() < aimedAt + AIMING_MS;
    if (!shown || !isHeld) shown = result;
    return html`<div class="stack">
      ${controlsView(app, store, subject.rule, result)}
      <div class="stack" data-testid="gallery" @pointermove=${aim} @pointerdown=${aim}>
        ${galleryView({ result: shown, filmOf, open })}
      </div>
      <p class="muted">
        Runs random 16×16 soups on the spare cores, and counts what they leave. They are Catagolue's soups,
        with the seed
        <code>${result.seed}</code>. Nothing is uploaded.
      </p>
    </div>`;
  };
}

/** With the panel shut, this is the sign that cores are busy. */
function chipView(app: App, store: SearchStore): unknown {
  if (!store.isRunning || app.ui.panel?.id === "search") return nothing;
  return html`<div class="chip">
    <button type="button" class="button quiet" @click=${() => openPanel(app, store)}>
      Searching: ${soupsOf(store.result!)}
    </button>
    ${iconButton("Pause the search", Pause, () => store.pause())}
  </div>`;
}

function openPanel(app: App, store: SearchStore): void {
  app.ui.openPanel({ id: "search", title: "Soup search", body: createBody(app, store) });
}

let pageStore: SearchStore | undefined;

export async function searchThisRule(app: App): Promise<void> {
  await loadRuleNames();
  const store = pageStore ?? new SearchStore(app);
  if (!pageStore) app.ui.add("context", () => chipView(app, store));
  pageStore = store;
  openPanel(app, store);
  await store.start(store.ruleOfBoard);
}
