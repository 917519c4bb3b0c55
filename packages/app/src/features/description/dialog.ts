import type { PatternInfo } from "@farlife/engine";
import { html } from "lit-html";
import type { Stores } from "../../app/app.ts";
import { openForm } from "../../ui/form.ts";

export type DescriptionStores = Stores<"board" | "worker" | "commands" | "ui" | "notices">;

/** A browser takes too long to lay out more text than this. */
const MOST_CHARACTERS = 200_000;

/** The fields of a pattern's description, for a form. */
export function descriptionFields({ name = "", author = "", comments = [] }: PatternInfo): unknown {
  const text = comments.join("\n");
  return html`<label class="field">
      <span>Name</span>
      <input name="name" value=${name} autofocus />
    </label>
    <label class="field">
      <span>Author</span>
      <input name="author" value=${author} />
    </label>
    ${
      text.length > MOST_CHARACTERS
        ? html`<p class="muted">The comments are too long to edit here, and stay as they are.</p>`
        : html`<label class="field">
            <span>Comments</span>
            <textarea name="comments" rows="6" .value=${text}></textarea>
          </label>`
    }`;
}

/** What was typed into `descriptionFields(before)`. */
export function readDescription(value: (name: string) => string, before: PatternInfo): PatternInfo {
  const original = before.comments?.join("\n") ?? "";
  const typed =
    original.length > MOST_CHARACTERS ? original.trim() : value("comments").replaceAll("\r\n", "\n");
  const comments = typed === original.trim() ? before.comments : typed && typed.split("\n");
  return {
    ...(value("name") && { name: value("name") }),
    ...(value("author") && { author: value("author") }),
    ...(comments && { comments }),
  };
}

const textOf = ({ name = "", author = "", comments = [] }: PatternInfo): string =>
  [name, author, ...comments].join("\n");

/** `save` is not called if nothing was changed. */
export function openDescriptionForm(
  stores: Stores<"ui" | "notices">,
  before: PatternInfo,
  help: string,
  save: (info: PatternInfo) => Promise<void>,
): void {
  openForm(stores, {
    title: "Name, author and comments",
    button: "Save",
    fields: () => html`${descriptionFields(before)}`,
    help,
    read(value) {
      const info = readDescription(value, before);
      return () => textOf(info) !== textOf(before) && save(info);
    },
  });
}

export function openDescription(stores: DescriptionStores): void {
  const help = "They go with the pattern into files, links and pictures.";
  openDescriptionForm(stores, stores.board.info, help, (info) => stores.worker.board.setInfo(info));
}
