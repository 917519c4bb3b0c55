/** The list of earlier boards: those of other tabs, and those that a file, a link or Clear replaced. */
import "./keeping.css";
import { html, type TemplateResult } from "lit-html";
import { Trash2 } from "lucide";
import { observable, reaction } from "mobx";
import type { App } from "../../app.ts";
import { explain } from "../../errors.ts";
import { counted, shortNumber } from "../../numbers.ts";
import { icon, thumbnail } from "../../ui/controls.ts";
import { showOpened } from "./links.ts";
import type { BoardSummary } from "./shelf.ts";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function boardRow(app: App, board: BoardSummary, forget: () => unknown): TemplateResult {
  const name = board.name || "Untitled";
  const open = async (): Promise<void> => {
    await showOpened(app, await app.worker.keeping.openEarlier(board));
    app.ui.closePanel();
  };
  return html`<li class="earlier-board">
    <button class="list-item" @click=${() => app.notices.attempt(open)}>
      ${thumbnail(board.thumbnail)}
      <span class="earlier-text">
        <strong>${name}${board.edited && board.name ? ", edited" : ""}</strong>
        <span class="muted">
          ${counted(board.population, "cell")} · generation ${shortNumber(board.generation)} · ${board.rule}
        </span>
        <span class="muted">${WHEN.format(board.savedAt)}</span>
      </span>
    </button>
    <button class="icon-button" aria-label="Delete ${name}" title="Delete" @click=${forget}>
      ${icon(Trash2)}
    </button>
  </li>`;
}

export function openEarlierBoards(app: App): void {
  /** The boards, or a line to show in their place. */
  const listing = observable.box<readonly BoardSummary[] | string>("", { deep: false });
  const refresh = async (): Promise<void> =>
    listing.set(await app.worker.keeping.earlierBoards().catch(explain));

  const confirmForgetting = (board: BoardSummary): void => {
    const forget = async (): Promise<void> => {
      app.ui.closeDialog();
      await app.worker.keeping.forget(board.id);
      await refresh();
    };
    app.ui.openDialog({
      title: "Delete this board?",
      body: () =>
        html`<p>${board.name || "Untitled"}, from ${WHEN.format(board.savedAt)}, will be gone for good.</p>
          <div class="actions">
            <button class="button" autofocus @click=${() => app.ui.closeDialog()}>Keep</button>
            <button class="button primary" @click=${() => app.notices.attempt(forget)}>Delete</button>
          </div>`,
    });
  };

  const body = (): TemplateResult => {
    const boards = listing.get();
    if (typeof boards === "string") return html`<p class="error-text">${boards}</p>`;
    return html`<div class="stack">
      <p class="muted">
        Boards are saved in this browser as you work. Those of other tabs, and those that you replaced or
        cleared, ${boards.length > 0 ? "are" : "will be"} here.
      </p>
      <ul class="list">
        ${boards.map((board) => boardRow(app, board, () => confirmForgetting(board)))}
      </ul>
    </div>`;
  };

  const onClose = reaction(() => app.board.opens, refresh, { fireImmediately: true });
  app.ui.openPanel({ id: "earlier-boards", title: "Earlier boards", body, onClose });
}
