import { loadRuleNames, nameOfRule, sameRule, type Rule } from "@farlife/engine";
import { SYMMETRIES, type SearchObject, type SearchResult, type Symmetry } from "@farlife/engine/search";
import { html, nothing, type TemplateResult } from "lit-html";
import { Download, Pause, Trash2 } from "lucide";
import { counted } from "../../common/numbers.ts";
import { iconButton } from "../../ui/controls.ts";
import { revealBoard } from "../../ui/item-list.ts";
import { galleryView } from "./gallery.ts";
import { SearchStore, type SearchStores } from "./store.ts";
import "./search.css";

/** The gallery keeps still for this long after the pointer has moved over it, so that a click meets its target. */
const AIMING_MS = 1200;

const titleOf = (rule: Rule): string => nameOfRule(rule.text) ?? rule.text;
const soupsOf = ({ soups }: SearchResult): string => counted(soups, "soup");

function save(stores: SearchStores, result: SearchResult): void {
  const name = `search-${result.rule
    .replace(/[^\w-]/g, "")
    .toLowerCase()
    .slice(0, 40)}-${result.symmetry}.json`;
  stores.files.download(new TextEncoder().encode(`${JSON.stringify(result)}\n`), name);
}

function controlsView(
  stores: SearchStores,
  store: SearchStore,
  rule: Rule,
  result: SearchResult,
): TemplateResult {
  const { isRunning, ruleOfBoard, storageProblem } = store;
  const toggle = ({ detail }: MouseEvent): unknown =>
    detail < 2 && (isRunning ? store.pause() : store.start(rule));
  const choose = (event: Event): unknown =>
    store.start(rule, (event.target as HTMLSelectElement).value as Symmetry);
  return html`<div class="sticky-head search-head">
      <p>
        <strong>${titleOf(rule)}</strong>
        <span class="muted" data-testid="search-soups" data-value=${result.soups}
          >${soupsOf(result)}, ${counted(result.objects.length, "kind")} of object</span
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
      ${iconButton("Save the results", Download, () => save(stores, store.result!))}
      ${iconButton("Clear the results", Trash2, () => store.clear())}
    </div>
    ${sameRule(rule, ruleOfBoard) ? nothing : html`<button type="button" class="button search-other" @click=${() => store.start(ruleOfBoard)}><span>Search ${titleOf(ruleOfBoard)} instead</span></button>`}
    <div class="search-notes" role="status">
      ${result.explodes ? html`<p><strong>This rule explodes.</strong> Of the soups that do, only the ships that escape are counted.</p>` : nothing}
      ${storageProblem ? html`<p class="error-text">These results will not survive a reload. ${storageProblem}</p>` : nothing}
    </div>`;
}

function createBody(stores: SearchStores, store: SearchStore): () => TemplateResult {
  let aimedAt = -Infinity;
  let shown: SearchResult | undefined;
  const aim = (): void => void (aimedAt = performance.now());
  const filmOf = store.filmOf.bind(store);
  const open = (what: SearchObject | string): void =>
    void stores.notices.attempt(() => store.open(what).then(() => revealBoard(stores.ui)));
  return () => {
    const { subject, result, isRunning } = store;
    if (!subject || !result) return html`<p class="muted">Starting…</p>`;
    const isHeld = isRunning && shown?.seed === result.seed && performance.now() < aimedAt + AIMING_MS;
    if (!shown || !isHeld) shown = result;
    return html`<div class="stack">
      ${controlsView(stores, store, subject.rule, result)}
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
function chipView(stores: SearchStores, store: SearchStore): unknown {
  if (!store.isRunning || stores.ui.panel?.id === "search") return nothing;
  return html`<div class="chip">
    <button type="button" class="button quiet" @click=${() => openPanel(stores, store)}>
      Searching: ${soupsOf(store.result!)}
    </button>
    ${iconButton("Pause the search", Pause, () => store.pause())}
  </div>`;
}

function openPanel(stores: SearchStores, store: SearchStore): void {
  stores.ui.openPanel({ id: "search", title: "Soup search", body: createBody(stores, store) });
}

let pageStore: SearchStore | undefined;

export function searchThisRule(stores: SearchStores): Promise<void> {
  return stores.ui.whenReady(loadRuleNames(), () => {
    const store = pageStore ?? new SearchStore(stores);
    if (!pageStore) stores.ui.add("context", () => chipView(stores, store));
    pageStore = store;
    openPanel(stores, store);
    return store.start(store.ruleOfBoard);
  });
}
