/** What a script printed. Its text goes only into text nodes and labels. */
import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { Download } from "lucide";
import { counted } from "../../common/numbers.ts";
import { icon, thumbnail } from "../../ui/controls.ts";
import { revealBoard } from "../../ui/item-list.ts";
import type { Output, PatternPicture, Value } from "./messages.ts";
import { plotView } from "./plot.ts";
import type { ScriptStores } from "./run.ts";

/** A picture that is wider than this many squares is drawn large. */
const SMALL_PICTURE = 16;

function pictureView({ files, notices, ui }: ScriptStores, picture: PatternPicture): unknown {
  const { caption, text, thumbnail: squares } = picture;
  const isLarge = Math.max(squares.width, squares.height) > SMALL_PICTURE;
  const content = html`${thumbnail(squares)}<span class="muted">${caption}</span>`;
  if (text === null) return html`<span class="script-picture" ?data-large=${isLarge}>${content}</span>`;
  // As bytes, since pasted text may be taken for a link.
  const stamp = async (): Promise<void> => {
    await files.onPaste(new TextEncoder().encode(text));
    revealBoard(ui);
  };
  return html`<button
    class="script-picture"
    ?data-large=${isLarge}
    aria-label="Stamp the pattern of ${caption}"
    data-tip="Stamp it on the board"
    @click=${() => notices.attempt(stamp)}
  >
    ${content}
  </button>`;
}

function outputView(stores: ScriptStores, output: Output): unknown {
  const valueView = (value: Value): unknown =>
    typeof value === "string" ? html`<span class="script-text">${value}</span>` : pictureView(stores, value);
  switch (output.type) {
    case "line":
      return html`<div class="script-line">${output.values.map(valueView)}</div>`;
    case "plot":
      return plotView(output);
    case "table":
      return html`<table class="script-table">
        <thead>
          <tr>
            ${output.columns.map((name) => html`<th>${name}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${output.rows.map(
            (row) =>
              html`<tr>
                ${row.map((value) => html`<td>${valueView(value)}</td>`)}
              </tr>`,
          )}
        </tbody>
      </table>`;
    case "file":
      return html`<button
        class="button script-file"
        @click=${() => stores.files.download(output.bytes, output.name)}
      >
        ${icon(Download)}<span>Save ${output.name}</span>
        <span class="muted">${counted(output.bytes.length, "byte")}</span>
      </button>`;
  }
}

export const outputsView = (stores: ScriptStores, outputs: readonly Output[]): unknown =>
  guard([outputs], () => outputs.map((output) => guard([output], () => outputView(stores, output))));
