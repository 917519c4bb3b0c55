/** "Find where it fits": the distinct outcomes of a piece's placements, as a gallery. */
import { html, nothing, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { ChevronRight, MoveRight } from "lucide";
import { action } from "mobx";
import { styleOfRect } from "../../../common/camera.ts";
import { counted, exactNumber } from "../../../common/numbers.ts";
import { icon, iconButton, thumbnail } from "../../../ui/controls.ts";
import { showMore } from "../../../ui/item-list.ts";
import { moveTarget, withTarget } from "../actions.ts";
import { intendedBox } from "../advice.ts";
import type { SelectionStores } from "../needs.ts";
import { selection } from "../store.ts";
import { Finder, REACHES } from "./finder.ts";
import type { FitGroup } from "./messages.ts";
import type { FitSearch } from "./search.ts";
import "./fits.css";

/** In the filter, for outcomes that make nothing. No object has such a name. */
const NOTHING = "(nothing)";

/** A reaction that was not seen to end has clutter but no products, and is not listed under "Nothing". */
function productsOf({ summary: { made, clutter } }: FitGroup): readonly string[] {
  return made.length === 0 && clutter === 0 ? [NOTHING] : made;
}

function cardView(stores: SelectionStores, finder: Finder, group: FitGroup): TemplateResult {
  const { key, summary, before, after, places } = group;
  const index = finder.chosen.get(key) ?? 0;
  const preview = (): void => finder.preview(places[finder.chosen.get(key) ?? 0]);
  const endPreview = (): void => finder.preview(null);
  const place = (): Promise<void> => stores.notices.attempt(() => finder.place(places[index]));
  const next = action(() => {
    finder.chosen.set(key, (index + 1) % places.length);
    preview();
  });
  const count = counted(places.length, "place");
  return html`<li
    class="fit"
    @pointerenter=${preview}
    @pointerleave=${({ pointerType }: PointerEvent) => pointerType !== "touch" && endPreview()}
    @focusin=${preview}
  >
    <button type="button" class="list-item" data-testid="fit" @click=${place}>
      <span class="fit-pictures">${thumbnail(before)}${icon(MoveRight)}${thumbnail(after)}</span>
      <span class="item-text">
        <strong>${summary.title.replaceAll(" × ", "\u00a0×\u00a0")}</strong>
        ${summary.headings.length > 0 ? html`<span class="muted">Out to the ${summary.headings.join(", ")}</span>` : nothing}
        <span class="muted">${index > 0 ? `${exactNumber(index + 1)} of ${count}` : count}</span>
      </span>
    </button>
    ${places.length > 1 ? iconButton("Show its next place", ChevronRight, next) : nothing}
  </li>`;
}

function statusView(finder: Finder): TemplateResult {
  const { search, problem } = finder;
  const failure = problem ?? search?.problem;
  if (failure) return html`<p class="error-text" role="alert">${failure}</p>`;
  const sum = (key: "done" | "total"): number =>
    search?.progress.reduce((all, part) => all + part[key], 0) ?? 0;
  if (!search || search.state === "running") {
    return html`<div class="row fit-status">
      <progress
        aria-label="Placements tried"
        max=${sum("total") || 1}
        value=${sum("done") || nothing}
      ></progress>
      <button type="button" class="button" ?disabled=${!search} @click=${() => search!.stop()}>Stop</button>
    </div>`;
  }
  const found = `${counted(search.groups.length, "outcome")} of ${counted(sum("done"), "placement")}`;
  const texts =
    search.groups.length > 0
      ? { stopped: `Stopped at ${found}.`, finished: `${found}.` }
      : {
          stopped: "Stopped before anything was found.",
          finished: "The piece meets nothing from anywhere in the marked area.",
        };
  const text = texts[search.state];
  return html`<p class="row fit-status" role="status" data-testid="fits-found">
    ${text}${search.question.isWholeBoard ? "" : " Only the cells nearby were run."}
  </p>`;
}

function reachView(finder: Finder): TemplateResult {
  const choice = (reach: number): TemplateResult =>
    html`<option value=${reach} .selected=${finder.reach === reach}>${reach} cells</option>`;
  const change = (event: Event): unknown =>
    finder.start({ reach: Number((event.target as HTMLSelectElement).value) });
  return html`<label class="field"
    ><span>Within</span
    ><select @change=${change}>
      ${REACHES.map(choice)}
    </select></label
  >`;
}

function filterView(finder: Finder): TemplateResult {
  const names = [...new Set(finder.search?.groups.flatMap(productsOf))].sort(
    (a, b) => Number(a.startsWith("x")) - Number(b.startsWith("x")) || a.localeCompare(b),
  );
  const choice = (name: string): TemplateResult =>
    html`<option value=${name} .selected=${finder.filter === name}>
      ${name === NOTHING ? "Nothing" : name || "Anything"}
    </option>`;
  const change = (event: Event): void => finder.update({ filter: (event.target as HTMLSelectElement).value });
  return html`<label class="field">
    <span>Makes</span>
    <select @change=${change}>
      ${repeat(["", ...names], (name) => name, choice)}
    </select>
  </label>`;
}

function galleryView(stores: SelectionStores, finder: Finder, { groups }: FitSearch): TemplateResult {
  const { filter, shownCount } = finder;
  const wanted = groups.filter((group) => !filter || productsOf(group).includes(filter));
  return html`<ul class="list">
      ${repeat(
        wanted.slice(0, shownCount),
        ({ key }) => key,
        (group) => cardView(stores, finder, group),
      )}
    </ul>
    ${showMore(wanted.length - shownCount, () => finder.update({ shownCount: shownCount * 3 }))}`;
}

function bodyView(stores: SelectionStores, finder: Finder): TemplateResult {
  return html`<div class="stack fits">
    <div class="two-columns">${reachView(finder)}${filterView(finder)}</div>
    ${statusView(finder)}
    <p class="muted">Choose an outcome to place the piece, or a spot on the board to look there instead.</p>
    ${finder.search ? galleryView(stores, finder, finder.search) : nothing}
  </div>`;
}

let openFinder: Finder | undefined;

function areaView({ ui, camera }: SelectionStores): unknown {
  if (ui.panel?.id !== "fits") return nothing;
  return html`<div class="fit-area" .style=${styleOfRect(camera.rectOf(openFinder!.area))}></div>`;
}

export async function findWhereItFits(stores: SelectionStores): Promise<void> {
  const { ui, playback, viewer } = stores;
  if (ui.panel?.id === "fits") return;
  playback.pause();
  await withTarget(async (target) => {
    const box = intendedBox(stores);
    if (box !== target) await moveTarget(stores, box);
  });
  await viewer.caughtUp();
  if (!selection.target || ui.panel?.id === "fits") return;
  if (!openFinder) ui.add("overlay", () => areaView(stores));
  const finder = new Finder(stores, selection.target);
  openFinder = finder;
  ui.openPanel({
    id: "fits",
    title: "Where it fits",
    body: () => bodyView(stores, finder),
    onClose: () => finder.close(),
  });
  await finder.start();
}
