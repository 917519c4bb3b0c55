import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { Download, FolderPlus, PencilLine, Stamp, Trash2, type IconNode } from "lucide";
import { reaction } from "mobx";
import { counted, exactNumber } from "../../common/numbers.ts";
import { coalescing } from "../../common/queue.ts";
import { onStorageChange } from "../../storage/changes.ts";
import { commandButton, icon, iconButton } from "../../ui/controls.ts";
import { itemList, showMore, type ItemRow } from "../../ui/item-list.ts";
import {
  applyRuleFile,
  deleteEntry,
  downloadRuleFile,
  openEntry,
  stampEntry,
  stepThrough,
  type LibraryStores,
} from "./actions.ts";
import { openDescribeDialog } from "./dialogs.ts";
import "./library.css";
import { library } from "./store.ts";
import type { Found, GroupSummary, Row, Section } from "./worker.ts";

function rowOf(stores: LibraryStores, row: Row): ItemRow {
  const { id, name, kind, facts, path, author, note, thumbnail } = row;
  const doing = (work: () => unknown) => () => stores.notices.attempt(work);
  const button = (verb: string, picture: IconNode, work: () => unknown): unknown =>
    iconButton(`${verb} ${name}`, picture, doing(work));
  const remove = button("Delete", Trash2, () => deleteEntry(stores, id, name));
  if (kind === "rules") {
    const buttons = [button("Download", Download, () => downloadRuleFile(stores, name)), remove];
    return { id, name, facts: [facts], open: doing(() => applyRuleFile(stores, name)), buttons };
  }
  const isBuiltIn = kind === "built in";
  return {
    id,
    name,
    thumbnail,
    facts: [isBuiltIn || !author ? facts : `${facts} · ${author}`, path],
    note: isBuiltIn && author ? html`${note} <span class="muted">Found by ${author}.</span>` : note,
    isCurrent: id === library.opened,
    open: row.canOpen ? doing(() => openEntry(stores, id)) : undefined,
    buttons: [
      kind === "saved" && thumbnail
        ? button("Edit the description of", PencilLine, () => openDescribeDialog(stores, id))
        : nothing,
      kind === "saved" ? remove : nothing,
      thumbnail ? button("Stamp", Stamp, () => stampEntry(stores, id)) : nothing,
    ],
  };
}

function section(stores: LibraryStores, { title, sampleOf, rows, count }: Section): unknown {
  const hidden = count - rows.length;
  const showAll = html`<button
    class="button quiet library-all"
    aria-label="All ${count} in ${title}"
    @click=${() => library.ask({ group: sampleOf })}
  >
    All ${exactNumber(count)}
  </button>`;
  const more = sampleOf
    ? hidden > 0 && showAll
    : showMore(hidden, () => library.showMore(title, rows.length));
  return [
    itemList(
      rows.map((row) => rowOf(stores, row)),
      title,
    ),
    more || nothing,
  ];
}

function groupChoice(groups: readonly GroupSummary[]): unknown {
  const choose = ({ target }: Event): void =>
    library.ask({ group: (target as HTMLSelectElement).value || null });
  const option = (id: string, title: string): unknown =>
    html`<option value=${id} .selected=${live(id === (library.query.group ?? ""))}>${title}</option>`;
  const options = (label: string, some: readonly GroupSummary[]): unknown =>
    some.length > 0
      ? html`<optgroup label=${label}>${some.map(({ id, title }) => option(id, title))}</optgroup>`
      : nothing;
  return html`<select aria-label="Group" @change=${choose}>
    ${option("", "All groups")}
    ${options(
      "Yours",
      groups.filter(({ kind }) => kind !== "built in"),
    )}
    ${options(
      "Built in",
      groups.filter(({ kind }) => kind === "built in"),
    )}
  </select>`;
}

function groupHeading(stores: LibraryStores, { id, title, kind, about, failures }: GroupSummary): unknown {
  if (kind !== "collection") return about ? html`<p class="muted">${about}</p>` : nothing;
  const isListing = library.query.failures;
  const failed = html`<button
    class="library-link"
    @click=${() => library.ask({ text: "", failures: !isListing })}
  >
    ${isListing ? "Back to the patterns" : `${counted(failures, "file")} did not open`}
  </button>`;
  return html`<div class="library-collection" data-testid="collection">
    <p class="muted">${about}. ${failures > 0 ? failed : nothing}</p>
    ${iconButton(`Delete the collection ${title}`, Trash2, () => stores.notices.attempt(() => deleteEntry(stores, id, title)))}
  </div>`;
}

function nothingFound(chosen: GroupSummary | undefined): unknown {
  const { text } = library.query;
  if (!text) return nothing;
  if (!chosen) return `Nothing matches “${text}”.`;
  return html`Nothing in ${chosen.title} matches “${text}”.
    <button class="library-link" @click=${() => library.ask({ group: null })}>Search all groups</button>`;
}

function results(stores: LibraryStores, { groups, sections, problem }: Found): unknown {
  const chosen = groups.find(({ id }) => id === library.query.group);
  return html`${problem ? html`<p class="error-text">Your own patterns are out of reach. ${problem}</p>` : nothing}
    ${chosen ? groupHeading(stores, chosen) : nothing} ${sections.map((each) => section(stores, each))}
    <p class="muted" role="status">${sections.length === 0 ? nothingFound(chosen) : nothing}</p>`;
}

function body(stores: LibraryStores): unknown {
  const { query, found } = library;
  const search = ({ target }: Event): void => library.ask({ text: (target as HTMLInputElement).value });
  const openFirst = async (event: Event): Promise<void> => {
    event.preventDefault();
    await stores.notices.attempt(async () => {
      const id = query.text ? await stores.worker.library.next(query, null, 0) : null;
      if (id !== null) await openEntry(stores, id);
    });
  };
  return html`<div class="stack">
    <form class="sticky-head library-search" role="search" @submit=${openFirst}>
      <input
        type="search"
        aria-label="Search the library"
        placeholder="Search"
        autocomplete="off"
        data-autofocus
        .value=${live(query.text)}
        @input=${search}
      />
      ${groupChoice(found?.groups ?? [])}
    </form>
    <div class="library-actions">
      ${["empty-board", "random-soup", "save-pattern"].map((id) => commandButton(stores, id, { label: true }))}
      <button
        type="button"
        class="button quiet"
        data-tip="Keep a folder of patterns in the library"
        @click=${() => chooseFolder(stores)}
      >
        ${icon(FolderPlus)}<span>Add a folder</span>
      </button>
    </div>
    ${found ? results(stores, found) : html`<p class="muted">Loading…</p>`}
  </div>`;
}

function chooseFolder({ files, notices }: LibraryStores): void {
  const input = Object.assign(document.createElement("input"), { type: "file", webkitdirectory: true });
  const take = (chosen: File[]): unknown =>
    chosen.length > 0 ? files.take(chosen) : notices.show("That folder is empty.");
  input.addEventListener("change", () => void notices.attempt(() => take([...input.files!])));
  input.click();
}

/** Once the library has been used, Page Up and Page Down go through what it lists, also with its panel closed. */
function addStepCommands(stores: LibraryStores): void {
  if (stores.commands.find("next-pattern")) return;
  const shared = {
    group: "File",
    menu: false,
    enabled: () => stores.ui.panel?.id === "library" || library.opened !== null,
  } as const;
  stores.commands.add(
    {
      ...shared,
      id: "previous-pattern",
      title: "Previous pattern in the library",
      keys: ["PageUp"],
      run: () => stepThrough(stores, -1),
    },
    {
      ...shared,
      id: "next-pattern",
      title: "Next pattern in the library",
      keys: ["PageDown"],
      run: () => stepThrough(stores, 1),
    },
  );
}

/** Given a `group`, it shows that one. */
export function openLibrary(stores: LibraryStores, group?: string): void {
  const { ui, worker, notices } = stores;
  const find = coalescing(() =>
    notices.attempt(async () => {
      library.found = await worker.library.find(library.query);
    }),
  );
  const refresh = (): Promise<void> => notices.attempt(() => Promise.all([worker.library.refresh(), find()]));
  if (group) library.ask({ text: "", group });
  void refresh();
  if (ui.panel?.id === "library") return;

  addStepCommands(stores);
  const stops = [
    ...["patterns", "rules", "collections"].map((store) => onStorageChange(store, refresh)),
    reaction(() => library.query, find),
    // Another list starts at its top, and a step keeps its row in sight.
    reaction(
      () => `${library.query.group} ${library.query.text} ${library.query.failures}`,
      () => document.querySelector(".library-search")?.parentElement!.scrollIntoView({ block: "start" }),
    ),
    reaction(
      () => library.opened,
      () =>
        requestAnimationFrame(() =>
          document.querySelector(".item-row [aria-current]")?.scrollIntoView({ block: "nearest" }),
        ),
    ),
  ];
  ui.openPanel({
    id: "library",
    title: "Library",
    body: () => body(stores),
    onClose: () => stops.forEach((stop) => stop()),
  });
}
