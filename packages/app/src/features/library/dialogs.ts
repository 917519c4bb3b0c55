import { DEFAULT_SIDE, randomSeed, type SoupOptions } from "@farlife/engine";
import { html } from "lit-html";
import type { App } from "../../app/app.ts";
import { openForm } from "../../ui/form.ts";
import { askToPersist } from "../../storage/persist.ts";
import { selection } from "../selection/store.ts";
import { revealBoard } from "./panel.ts";

const MAX_SOUP_SIDE = 16_384;

/** An empty board, or a soup. */
export async function openNewBoard(app: App, soup?: SoupOptions): Promise<void> {
  await app.opening.open(() => app.tasks.run("Making the board", () => app.worker.library.openNew(soup)));
  revealBoard(app);
  await app.viewer.fit({ animate: false });
}

let lastSoup = { width: DEFAULT_SIDE, height: DEFAULT_SIDE, percent: 50 };

export function openSoupDialog(app: App): void {
  const board = app.board.border?.box;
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
  openForm(app, {
    title: "Random soup",
    button: "Make the soup",
    fields: () =>
      html`<div class="library-soup">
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
    help: `It runs under ${app.board.rule}. The same size, density and seed always give the same soup.`,
    read(value) {
      const [width, height, percent] = ["width", "height", "percent"].map((name) => Number(value(name)));
      const seed = value("seed") ? Number(value("seed")) : randomSeed();
      lastSoup = { width, height, percent };
      return () => openNewBoard(app, { width, height, density: percent / 100, seed });
    },
  });
}

export function openSaveDialog(app: App): void {
  const { box } = selection;
  openForm(app, {
    title: box ? "Save the selection to the library" : "Save the board to the library",
    button: "Save",
    fields: () =>
      html`<label class="field">
        <span>Name</span>
        <input
          name="name"
          maxlength="100"
          autocomplete="off"
          value=${(!box && app.board.info.name) || ""}
          required
          autofocus
        />
      </label>`,
    help: "It is kept in this browser, under My patterns.",
    read: (value) => async () => {
      const title = value("name") || "Untitled";
      await app.worker.library.save(title, box);
      app.notices.show(`Saved “${title}” to the library.`);
      askToPersist();
    },
  });
}
