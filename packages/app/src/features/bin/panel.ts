import { html, nothing } from "lit-html";
import { ArchiveRestore, X } from "lucide";
import { DAYS_IN_BIN, deleteForGood, listBin, type BinItem } from "../../storage/bin.ts";
import { StoredListing } from "../../storage/listing.ts";
import { iconButton } from "../../ui/controls.ts";
import { dateAndTime, itemList, type ItemRow } from "../../ui/item-list.ts";
import { forgetDeletion, putBack, type BinStores } from "./undo.ts";

function confirmDeleting({ ui, notices }: BinStores, items: readonly BinItem[]): void {
  const remove = async (): Promise<void> => {
    ui.closeDialog();
    await deleteForGood(items);
    for (const { id } of items) forgetDeletion(id);
  };
  const subject = items.length === 1 ? `“${items[0].name}”` : `All ${items.length} things in the bin`;
  ui.openDialog({
    title: "Delete for good?",
    body: () =>
      html`<p>${subject} will be gone from this browser. This cannot be undone.</p>
        <div class="actions">
          <button class="button" autofocus @click=${() => ui.closeDialog()}>Keep</button>
          <button class="button primary" @click=${() => notices.attempt(remove)}>Delete for good</button>
        </div>`,
  });
}

function rowOf(stores: BinStores, item: BinItem): ItemRow {
  const { id, kind, name, detail, thumbnail, deletedAt } = item;
  return {
    id,
    name,
    thumbnail,
    facts: [detail ? `${kind} · ${detail}` : kind, `deleted ${dateAndTime(deletedAt)}`],
    buttons: [
      iconButton(`Put back ${name}`, ArchiveRestore, () => stores.notices.attempt(() => putBack(stores, id))),
      iconButton(`Delete ${name} for good`, X, () => confirmDeleting(stores, [item])),
    ],
  };
}

function body(stores: BinStores, { items, problem }: StoredListing<BinItem[]>): unknown {
  if (problem) return html`<p class="error-text">${problem}</p>`;
  if (!items) return nothing;
  if (items.length === 0)
    return html`<p class="muted">The bin is empty. What you delete waits here for ${DAYS_IN_BIN} days.</p>`;
  return html`<div class="stack">
    <p class="muted">What you delete waits here for ${DAYS_IN_BIN} days.</p>
    ${itemList(items.map((item) => rowOf(stores, item)))}
    <div class="actions">
      <button class="button" @click=${() => confirmDeleting(stores, items)}>Empty the bin</button>
    </div>
  </div>`;
}

export function openBin(stores: BinStores): void {
  const listing = new StoredListing("bin", listBin);
  stores.ui.openPanel({ id: "bin", title: "Bin", body: () => body(stores, listing), onClose: listing.stop });
}
