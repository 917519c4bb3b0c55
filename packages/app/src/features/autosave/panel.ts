/** The list of earlier boards, and of each one's versions. */
import { html, nothing } from "lit-html";
import { ArrowLeft, History, Trash2 } from "lucide";
import { makeAutoObservable, observableRef, reaction } from "mobx";
import { counted, shortNumber } from "../../common/numbers.ts";
import { StoredListing } from "../../storage/listing.ts";
import { icon, iconButton } from "../../ui/controls.ts";
import { dateAndTime, itemList, revealBoard, showMore, type ItemRow } from "../../ui/item-list.ts";
import { offerToPutBack } from "../bin/undo.ts";
import type { EarlierBoard } from "./earlier-boards.ts";
import { showOpened, type AutosaveStores } from "./opening.ts";
import type { BoardSummary, VersionRecord } from "./records.ts";
import type { OpenedBoard } from "./worker.ts";

const PAGE_OF_ROWS = 40;

const nameOf = ({ name }: EarlierBoard): string => name || "Untitled";

const describeLooks = ({ population, generation }: BoardSummary): string =>
  `${counted(population, "cell")} · generation ${shortNumber(generation)}`;

function describeChange({ parent, patch, isEdit, looks }: VersionRecord): string {
  if (!parent) return isEdit ? "Changed the description" : "As it was opened";
  if (!patch) return `Changed the board, under ${looks?.rule}`;
  const { drawn, erased } = patch;
  if (drawn > 0n && erased > 0n) return `Drew ${counted(drawn, "cell")} and erased ${shortNumber(erased)}`;
  if (erased > 0n) return `Erased ${counted(erased, "cell")}`;
  return drawn > 0n ? `Drew ${counted(drawn, "cell")}` : "Changed the states of cells";
}

class EarlierBoardsPanel {
  /** The board whose versions are shown in place of the boards. */
  chosen: EarlierBoard | null = null;
  rowsShown = PAGE_OF_ROWS;
  readonly listing: StoredListing<{ boards: EarlierBoard[]; versions: VersionRecord[]; of?: string }>;
  readonly #stores: AutosaveStores;

  constructor(stores: AutosaveStores) {
    const { autosave } = stores.worker;
    this.#stores = stores;
    this.listing = new StoredListing("boards", async () => {
      const of = this.chosen?.board;
      return {
        boards: await autosave.earlierBoards(),
        versions: of ? await autosave.versionsOf(of) : [],
        of,
      };
    });
    makeAutoObservable(this, { chosen: observableRef, listing: false, body: false });
  }

  choose(board: EarlierBoard | null): void {
    this.chosen = board;
    this.rowsShown = PAGE_OF_ROWS;
    void this.listing.refresh();
  }

  body(): unknown {
    const { items, problem } = this.listing;
    if (problem) return html`<p class="error-text">${problem}</p>`;
    if (!items) return nothing;
    return html`<div class="stack">
      ${this.chosen ? this.#versions(this.chosen, items.of === this.chosen.board ? items.versions : []) : this.#boards(items.boards)}
    </div>`;
  }

  #boards(boards: readonly EarlierBoard[]): unknown {
    const { boardId } = this.#stores.board.extras.autosave ?? {};
    const onScreen = boards.filter(({ board }) => board === boardId);
    const others = boards.filter(({ board }) => board !== boardId);
    const rows = (some: readonly EarlierBoard[]): ItemRow[] =>
      some.map((board) => this.#boardRow(board, board.board === boardId));
    return html`<p class="muted">
        A board that you edit is kept in this browser, with every version of it, until you delete it. Of the
        others, the latest 20 are kept.
      </p>
      ${itemList(rows(onScreen), "On screen")} ${itemList(rows(others.slice(0, this.rowsShown)), "Earlier")}
      ${this.#more(others.length)}`;
  }

  #boardRow(board: EarlierBoard, isOnScreen: boolean): ItemRow {
    const name = nameOf(board);
    const showVersions = (): void => this.choose(board);
    return {
      id: board.board,
      name: board.edited && board.name ? `${name}, edited` : name,
      thumbnail: board.thumbnail,
      facts: [`${describeLooks(board)} · ${board.rule}`, dateAndTime(board.changedAt)],
      open: isOnScreen ? showVersions : () => this.#open(board.board),
      buttons: [
        board.edited && board.hasVersions
          ? iconButton(`Versions of ${name}`, History, showVersions)
          : nothing,
        isOnScreen ? nothing : iconButton(`Delete ${name}`, Trash2, () => this.#delete(board)),
      ],
    };
  }

  #versions(board: EarlierBoard, versions: readonly VersionRecord[]): unknown {
    const { versionId } = this.#stores.board.extras.autosave ?? {};
    const rows = versions.slice(0, this.rowsShown).map((version) => ({
      id: version.id,
      name: describeChange(version),
      thumbnail: version.looks?.thumbnail,
      facts: [
        version.looks ? describeLooks(version.looks) : `generation ${shortNumber(version.generation)}`,
        dateAndTime(version.savedAt),
      ],
      isCurrent: version.id === versionId,
      open: () => this.#open(board.board, version.id),
    }));
    return html`<div>
        <button class="button" @click=${() => this.choose(null)}>
          ${icon(ArrowLeft)}<span>All boards</span>
        </button>
      </div>
      ${itemList(rows, `Versions of ${nameOf(board)}`)} ${this.#more(versions.length)}`;
  }

  #more(count: number): unknown {
    return showMore(count - this.rowsShown, () => (this.rowsShown += PAGE_OF_ROWS));
  }

  #open(board: string, version?: string): Promise<void> {
    const stores = this.#stores;
    // Looking for the right version takes several tries, so that list stays open where there is room.
    if (version) revealBoard(stores.ui);
    else stores.ui.closePanel();
    const open = (): Promise<OpenedBoard> => stores.worker.autosave.openEarlier(board, version);
    return stores.notices.attempt(async () => showOpened(stores, await stores.opening.open(open)));
  }

  #delete(board: EarlierBoard): Promise<void> {
    const stores = this.#stores;
    return stores.notices.attempt(async () => {
      const id = await stores.worker.autosave.delete(board.board);
      offerToPutBack(stores, id, `Moved “${nameOf(board)}” to the bin.`);
    });
  }
}

export function openEarlierBoards(stores: AutosaveStores): void {
  const panel = new EarlierBoardsPanel(stores);
  // While storage refuses, it announces no changes.
  const stopWatching = reaction(
    () => stores.board.extras.autosave?.boardId,
    () => panel.listing.refresh(),
  );
  stores.ui.openPanel({
    id: "earlier-boards",
    title: "Earlier boards",
    body: () => panel.body(),
    onClose() {
      stopWatching();
      panel.listing.stop();
    },
  });
}
