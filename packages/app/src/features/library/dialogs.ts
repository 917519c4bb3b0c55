import { DEFAULT_SIDE, randomSeed, type SoupOptions } from "@farlife/engine";
import { html } from "lit-html";
import { openForm } from "../../ui/form.ts";
import { askToPersist } from "../../storage/persist.ts";
import { revealBoard } from "../../ui/item-list.ts";
import { descriptionFields, openDescriptionForm, readDescription } from "../description/dialog.ts";
import { selection } from "../selection/store.ts";
import type { LibraryStores } from "./actions.ts";

const MAX_SOUP_SIDE = 16_384;

/** An empty board, or a soup. */
export async function openNewBoard(stores: LibraryStores, soup?: SoupOptions): Promise<void> {
  await stores.opening.open(() =>
    stores.tasks.run("Making the board", (task) => stores.worker.library.openNew(soup, task)),
  );
  revealBoard(stores.ui);
  await stores.viewer.fit({ animate: false });
}

let lastSoup = { width: DEFAULT_SIDE, height: DEFAULT_SIDE, percent: 50 };

export function openSoupDialog(stores: LibraryStores): void {
  const board = stores.board.border?.box;
  const side = (name: "width" | "height", label: string): unknown => {
    const value = board && board[name] <= MAX_SOUP_SIDE ? board[name] : lastSoup[name];
    return html`<label class="field">
      <span>${label}</span>
      <input
        name=${name}
        type="number"
        min="1"
        max=${MAX_SOUP_SIDE}
        value=${String(value)}
        required
        ?autofocus=${name === "width"}
      />
    </label>`;
  };
  openForm(stores, {
    title: "Random soup",
    button: "Make the soup",
    fields: () =>
      html`<div class="two-columns">
        ${side("width", "Width")} ${side("height", "Height")}
        <label class="field">
          <span>Density (%)</span>
          <input
            name="percent"
            type="number"
            min="0"
            max="100"
            step="any"
            value=${lastSoup.percent}
            required
          />
        </label>
        <label class="field">
          <span>Seed</span>
          <input name="seed" type="number" placeholder="any" />
        </label>
      </div>`,
    help: `It runs under ${stores.board.rule}. The same size, density and seed always give the same soup.`,
    read(value) {
      const width = Number(value("width"));
      const height = Number(value("height"));
      const percent = Number(value("percent"));
      const seed = value("seed") ? Number(value("seed")) : randomSeed();
      lastSoup = { width, height, percent };
      return () => openNewBoard(stores, { width, height, density: percent / 100, seed });
    },
  });
}

export function openSaveDialog(stores: LibraryStores): void {
  const { box } = selection;
  const before = box ? {} : stores.board.info;
  openForm(stores, {
    title: box ? "Save the selection to the library" : "Save the board to the library",
    button: "Save",
    fields: () => html`${descriptionFields(before)}`,
    help: "It is kept in this browser, under My patterns.",
    read(value) {
      const info = { name: "Untitled", ...readDescription(value, before) };
      return async () => {
        await stores.worker.library.save(info, box);
        stores.notices.show(`Saved “${info.name}” to the library.`);
        askToPersist();
      };
    },
  });
}

export async function openDescribeDialog(stores: LibraryStores, id: string): Promise<void> {
  const { library } = stores.worker;
  const help = "The library's search finds a pattern by all three.";
  openDescriptionForm(stores, await library.descriptionOf(id), help, (info) => library.describe(id, info));
}
