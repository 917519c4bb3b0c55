/** What a search has found, by kind. */
import { countSoups, describeRarity, type SearchObject, type SearchResult } from "@farlife/engine/search";
import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { repeat } from "lit-html/directives/repeat.js";
import { action, observable } from "mobx";
import { counted, exactNumber } from "../../common/numbers.ts";
import { thumbnail } from "../../ui/controls.ts";
import type { FindFilm } from "./film.ts";

export interface Gallery {
  readonly result: SearchResult;
  filmOf(find: SearchObject): FindFilm | undefined;
  open(what: SearchObject | string): void;
}

const KINDS = [
  ["Ships", /^(x|ov_)q/],
  ["Oscillators", /^(x|ov_)p/],
  ["Growing things", /^(?!x|ov_)/],
  ["Still lifes", /^(x|ov_)s/],
] as const;
const FIRST_SHOWN = 9;
const MOST_SOUPS_SHOWN = 12;

const view = observable({ order: "commonest", shown: {} as Record<string, number> });

/** The frames lie side by side, and the style sheet slides them past a window. */
const filmView = (film?: FindFilm): TemplateResult =>
  html`<span class="film">
    ${guard([film], () => film && html`<span class=${film.frames.length > 1 ? "" : "is-still"} .style=${`--frames:${film.frames.length}`}>${film.frames.map(thumbnail)}</span>`)}
  </span>`;

function card(find: SearchObject, { result, filmOf, open }: Gallery): TemplateResult {
  const film = filmOf(find);
  const title = find.name ?? find.apgcode;
  return html`<li class="find" data-apgcode=${find.apgcode}>
    <button type="button" class="list-item" data-tip=${find.apgcode} @click=${() => open(find)}>
      ${filmView(film)}
      <strong class=${find.name ? "" : "find-code"}>${title}</strong>
      ${film?.description === "still life" ? nothing : html`<span class="muted">${film?.description.replace(" oscillator", "")}</span>`}
      <span data-testid="find-count">${exactNumber(find.count)}</span>
      <span class="muted">${describeRarity(find.count, result.soups)}</span>
    </button>
    <button
      type="button"
      class="find-soup"
      aria-label=${`Open a soup that makes ${title}`}
      @click=${() => open(find.samples[0])}
    >
      soup
    </button>
  </li>`;
}

function kindView([title, codes]: (typeof KINDS)[number], gallery: Gallery): unknown {
  const finds = gallery.result.objects.filter(({ apgcode }) => codes.test(apgcode));
  if (finds.length === 0) return nothing;
  if (view.order === "rarest") finds.reverse();
  const shown = view.shown[title] ?? FIRST_SHOWN;
  const showMore = action(() => (view.shown[title] = shown * 4));
  return html`<section>
    <h3 class="section-title">${title} · ${finds.length}</h3>
    <ul class="finds">
      ${repeat(
        finds.slice(0, shown),
        ({ apgcode }) => apgcode,
        (find) => card(find, gallery),
      )}
    </ul>
    ${finds.length > shown ? html`<button type="button" class="button" @click=${showMore}>More ${title.toLowerCase()}</button>` : nothing}
  </section>`;
}

function soupsView(
  title: string,
  rows: readonly (readonly [soup: string, note: string])[],
  { result, open }: Gallery,
): unknown {
  if (rows.length === 0) return nothing;
  const row = ([soup, note]: (typeof rows)[number]): TemplateResult =>
    html`<li>
      <button type="button" class="list-item search-soup" @click=${() => open(soup)}>
        <span>Soup ${exactNumber(BigInt(soup.slice(result.seed!.length)))}</span>
        <span class="muted">${note}</span>
      </button>
    </li>`;
  return html`<section>
    <h3 class="section-title">${title}</h3>
    <ul class="list">
      ${rows.map(row)}
    </ul>
  </section>`;
}

function orderView(): TemplateResult {
  const choice = (order: string): TemplateResult =>
    html`<label>
      <input
        type="radio"
        name="search-order"
        .checked=${view.order === order}
        @change=${action(() => (view.order = order))}
      />
      <span>${order}</span>
    </label>`;
  return html`<div class="segments" role="radiogroup" aria-label="Show first">
    ${["commonest", "rarest"].map(choice)}
  </div>`;
}

export function galleryView(gallery: Gallery): TemplateResult {
  const { objects, longestLived, unclassified } = gallery.result;
  const longestRows = longestLived.map(
    ({ soup, lifespan }) => [soup, counted(lifespan, "generation")] as const,
  );
  const unclassifiedRows = unclassified
    .slice(0, MOST_SOUPS_SHOWN)
    .flatMap(({ seed, from, soups, reason }) =>
      Array.from(
        { length: Math.min(soups, MOST_SOUPS_SHOWN) },
        (_, i) => [seed + (from + i), reason === "explodes" ? "explodes" : "did not settle"] as const,
      ),
    )
    .slice(0, MOST_SOUPS_SHOWN);
  return html`${objects.length > FIRST_SHOWN ? orderView() : nothing}
  ${KINDS.map((kind) => kindView(kind, gallery))} ${soupsView("Longest-lived soups", longestRows, gallery)}
  ${soupsView(`Not classified · ${exactNumber(countSoups(unclassified))}`, unclassifiedRows, gallery)}`;
}
