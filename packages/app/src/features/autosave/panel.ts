/** The list of earlier boards: those of other tabs, those that were replaced or cleared, and versions taken back. */
import "./autosave.css";
import { html, nothing, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { Trash2 } from "lucide";
import { observable, reaction } from "mobx";
import type { App } from "../../app/app.ts";
import { explain } from "../../common/errors.ts";
import { counted, shortNumber } from "../../common/numbers.ts";
import { iconButton, thumbnail } from "../../ui/controls.ts";
import { onStorageChange } from "../../storage/changes.ts";
import { showOpened } from "./opening.ts";
import type { BoardSummary } from "./saved-boards.ts";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

const nameOf = ({ name }: BoardSummary): string => name || "Untitled";
const isTakenBack = ({ edited, takenBack }: BoardSummary): boolean => edited && takenBack === true;

function confirmForgetting(app: App, board: BoardSummary): void {
  const { autosave } = app.worker;
  const forget = async (): Promise<void> => {
    app.ui.closeDialog();
    await autosave.forget(board.id);
    const action = { label: "Undo", run: () => autosave.unforget(board.id) };
    app.notices.show(`Deleted “${nameOf(board)}”, ${counted(board.population, "cell")}.`, { action });
  };
  app.ui.openDialog({
    title: "Delete this board?",
    body: () =>
      html`<p>${nameOf(board)}, from ${WHEN.format(board.savedAt)}, will be deleted from this browser.</p>
        <div class="actions">
          <button class="button" autofocus @click=${() => app.ui.closeDialog()}>Keep</button>
          <button class="button primary" @click=${() => app.notices.attempt(forget)}>Delete</button>
        </div>`,
  });
}

function boardRow(app: App, tab: string, board: BoardSummary): TemplateResult {
  const open = async (): Promise<void> => {
    app.ui.closePanel();
    await showOpened(app, await app.opening.open(() => app.worker.autosave.openEarlier(board.id, tab)));
  };
  return html`<li class="earlier-board">
    <button class="list-item" @click=${() => app.notices.attempt(open)}>
      ${thumbnail(board.thumbnail)}
      <span class="earlier-text">
        <strong>${nameOf(board)}${board.edited && board.name ? ", edited" : ""}</strong>
        <span class="muted">
          ${counted(board.population, "cell")} · generation ${shortNumber(board.generation)} · ${board.rule}
        </span>
        <span class="muted">${WHEN.format(board.savedAt)}</span>
      </span>
    </button>
    ${iconButton(`Delete ${nameOf(board)}`, Trash2, () => confirmForgetting(app, board))}
  </li>`;
}

function body(app: App, tab: string, boards: readonly BoardSummary[]): TemplateResult {
  const list = (some: BoardSummary[]): TemplateResult =>
    html`<ul class="list">
      ${repeat(
        some,
        ({ id }) => id,
        (board) => boardRow(app, tab, board),
      )}
    </ul>`;
  const takenBack = boards.filter(isTakenBack);
  const versions = html`<section>
    <h3 class="section-title">Before an undo, a reset or a deletion</h3>
    ${list(takenBack)}
  </section>`;
  return html`<div class="stack">
    <p class="muted">
      Boards are saved in this browser as you work. Those of other tabs, and those that you replaced or
      cleared, ${boards.length > 0 ? "are" : "will be"} here.
    </p>
    ${list(boards.filter((board) => !isTakenBack(board)))} ${takenBack.length > 0 ? versions : nothing}
  </div>`;
}

export function openEarlierBoards(app: App, tab: string): void {
  /** The boards, or a line to show in their place. */
  const listing = observable.box<readonly BoardSummary[] | string>("", { deep: false });
  const refresh = async (): Promise<void> =>
    listing.set(await app.worker.autosave.earlierBoards().catch(explain));
  // While storage refuses, there is no news but of the board itself.
  const stops = [
    onStorageChange("boards", refresh),
    reaction(() => app.board.extras.autosave?.recordId, refresh, { fireImmediately: true }),
  ];
  app.ui.openPanel({
    id: "earlier-boards",
    title: "Earlier boards",
    body() {
      const boards = listing.get();
      return typeof boards === "string" ? html`<p class="error-text">${boards}</p>` : body(app, tab, boards);
    },
    onClose: () => stops.forEach((stop) => stop()),
  });
}
