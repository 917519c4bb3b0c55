import { html, type TemplateResult } from "lit-html";
import { observable } from "mobx";
import type { Stores } from "../app/app.ts";
import { explain } from "../common/errors.ts";

interface Form {
  readonly title: string;
  readonly fields: () => TemplateResult;
  readonly help: string;
  readonly button?: string;
  /** Checks what was typed, and returns the work to do once the dialog has closed. */
  read(value: (name: string) => string): () => unknown;
}

/** A dialog of a few fields and one button. What `read` throws is shown in place of the help. */
export function openForm(
  { ui, notices }: Stores<"notices" | "ui">,
  { title, fields, help, button = "Go", read }: Form,
): void {
  const problem = observable.box("");
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const data = new FormData(event.target as HTMLFormElement);
    try {
      const work = read((name) => String(data.get(name)).trim());
      ui.closeDialog();
      void notices.attempt(work);
    } catch (error) {
      problem.set(explain(error));
    }
  };
  const body = (): TemplateResult =>
    html`<form
      class="stack"
      autocomplete="off"
      spellcheck="false"
      @submit=${submit}
      @input=${() => problem.set("")}
    >
      ${fields()}
      <p class=${problem.get() ? "error-text" : "muted"} aria-live="polite">${problem.get() || help}</p>
      <div class="actions"><button class="button primary">${button}</button></div>
    </form>`;
  ui.openDialog({ title, body });
}
