import type { FileFormat } from "@farlife/engine";
import { html, type TemplateResult } from "lit-html";
import { observable } from "mobx";
import type { Stores } from "../../app/app.ts";

const CHOICES: readonly { format: FileFormat; extension: string; name: string; note: string }[] = [
  { format: "rle", extension: "rle", name: "RLE", note: "What every Life program and forum reads." },
  {
    format: "macrocell",
    extension: "mc",
    name: "Macrocell",
    note: "For huge, regular patterns. Golly reads it.",
  },
  {
    format: "plaintext",
    extension: "cells",
    name: "Plaintext",
    note: "Dots and letters, for small patterns.",
  },
  { format: "life106", extension: "lif", name: "Life 1.06", note: "One line of coordinates for each cell." },
  { format: "png", extension: "png", name: "PNG", note: "One pixel a cell. It opens again as this board." },
];

export function openSave({ files, notices, ui }: Stores<"notices" | "ui" | "files">): void {
  const gzip = observable.box(false);
  const choice = ({ format, extension, name, note }: (typeof CHOICES)[number]): TemplateResult => {
    const ending = gzip.get() && format !== "png" ? `${extension}.gz` : extension;
    const save = (): void => {
      ui.closeDialog();
      void notices.attempt(() => files.save(format, ending));
    };
    return html`<button type="button" class="list-item" data-format=${format} @click=${save}>
      <span class="extension">.${ending}</span>
      <span><b>${name}</b><br /><span class="muted">${note}</span></span>
    </button>`;
  };
  const body = (): TemplateResult =>
    html`<div class="stack">
      <div class="list">${CHOICES.map(choice)}</div>
      <label class="check">
        <input type="checkbox" @change=${() => gzip.set(!gzip.get())} />Compress with gzip
      </label>
    </div>`;
  ui.openDialog({ title: "Save the board", body });
}
