import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { Stamp, Trash2, type IconNode } from "lucide";
import type { App } from "../../app/app.ts";
import { explain } from "../../common/errors.ts";
import { commandButton, focusBoard, iconButton, thumbnail } from "../../ui/controls.ts";
import { onStorageChange } from "../../storage/changes.ts";
import { offerToPutBack } from "../bin/undo.ts";
import { startPaste } from "../selection/paste.ts";
import { library } from "./store.ts";
import type { Listing, Group } from "./worker.ts";
import "./library.css";

async function refreshOwn(app: App): Promise<void> {
  try {
    library.update({ own: await app.worker.library.own(), ownProblem: null });
  } catch (error) {
    library.update({ ownProblem: explain(error) });
  }
}

/** The board is what the user wants next: it gets the keys, and on a phone the whole screen. */
export function revealBoard(app: App): void {
  if (matchMedia("(max-width: 720px)").matches) app.ui.closePanel();
  focusBoard();
}

async function open(app: App, { id, isOwn }: Listing): Promise<void> {
  await app.opening.open(() => app.worker.library.open({ id, isOwn }));
  revealBoard(app);
  await app.opening.present();
}

async function stamp(app: App, { id, isOwn }: Listing): Promise<void> {
  revealBoard(app);
  await startPaste(app, await app.worker.library.file({ id, isOwn }));
}

async function remove(app: App, { id, name }: Listing): Promise<void> {
  offerToPutBack(app, await app.worker.library.delete(id), `Moved “${name}” to the bin.`);
}

function row(app: App, listing: Listing): unknown {
  const { id, name, facts, note, discoverer, isOwn } = listing;
  const credit = discoverer ? html`<i class="muted">Found by ${discoverer}.</i>` : nothing;
  const doing = (work: typeof open) => () => app.notices.attempt(() => work(app, listing));
  const tool = (label: string, picture: IconNode, work: typeof open): unknown =>
    iconButton(label, picture, doing(work));
  return html`<li class="library-row" data-pattern=${id}>
    <button class="list-item" @click=${doing(open)}>
      ${listing.thumbnail ? thumbnail(listing.thumbnail) : nothing}
      <span class="library-text">
        <strong>${name}</strong>
        <span class="muted">${facts}</span>
        ${note ? html`<span>${note} ${credit}</span>` : nothing}
      </span>
    </button>
    ${isOwn ? tool(`Delete ${name}`, Trash2, remove) : nothing}
    ${listing.thumbnail ? tool(`Stamp ${name}`, Stamp, stamp) : nothing}
  </li>`;
}

function group(app: App, { title, listings }: Group): unknown {
  return html`<section>
    <h3 class="section-title">${title}</h3>
    <ul class="list">
      ${repeat(
        listings,
        ({ id }) => id,
        (listing) => row(app, listing),
      )}
    </ul>
  </section>`;
}

function body(app: App): unknown {
  const { builtIn, found, groups, query, only, ownProblem } = library;
  const search = (event: Event): void =>
    library.update({ query: (event.target as HTMLInputElement).value, only: null });
  const choose = (event: Event): void =>
    library.update({ only: (event.target as HTMLSelectElement).value, query: "" });
  const openFirst = (event: Event): void => {
    event.preventDefault();
    if (query && found.length > 0) void app.notices.attempt(() => open(app, found[0].listings[0]));
  };
  return html`<div class="stack">
    <form class="library-search" role="search" @submit=${openFirst}>
      <label class="field">
        <span class="visually-hidden">Search the library</span>
        <input
          type="search"
          placeholder="Search"
          autocomplete="off"
          data-autofocus
          .value=${query}
          @input=${search}
        />
      </label>
      <label class="field">
        <span class="visually-hidden">Group</span>
        <select @change=${choose}>
          <option .selected=${!groups.some(({ title }) => title === only)}>All groups</option>
          ${groups.map(({ title }) => html`<option .selected=${title === only}>${title}</option>`)}
        </select>
      </label>
    </form>
    <div class="library-actions">
      ${["empty-board", "random-soup"].map((id) => commandButton(app, id, { label: true }))}
      ${commandButton(app, "save-pattern")}
    </div>
    ${ownProblem ? html`<p class="error-text">Your own patterns are out of reach. ${ownProblem}</p>` : nothing}
    ${found.map((each) => group(app, each))}
    <p class="muted" role="status">
      ${builtIn ? (found.length === 0 ? `Nothing matches “${query}”.` : "") : "Loading…"}
    </p>
  </div>`;
}

export async function openLibrary(app: App): Promise<void> {
  const onClose = onStorageChange("patterns", () => refreshOwn(app));
  app.ui.openPanel({ id: "library", title: "Library", body: () => body(app), onClose });
  if (!library.builtIn) library.update({ builtIn: await app.worker.library.builtIn() });
  await refreshOwn(app);
}
