/** What the page has to say: long work, notices, and why there is no board. */
import { html, nothing, type TemplateResult } from "lit-html";
import { X } from "lucide";
import type { Stores } from "../app/app.ts";
import type { RunningTask } from "../stores/tasks.ts";
import { iconButton } from "./controls.ts";

export function tasks(stores: Stores<"tasks">): unknown {
  const chip = ({ id, title, fraction, text }: RunningTask): TemplateResult =>
    html`<div class="chip task" data-testid="task">
      <span>${title}</span>
      <progress aria-label=${title} value=${fraction ?? nothing}></progress>
      <span class="muted">${text}</span>
      <button type="button" class="button" @click=${() => stores.tasks.end(id)}>Cancel</button>
    </div>`;
  return stores.tasks.shown.map(chip);
}

export function notices(stores: Stores<"notices">): unknown {
  return stores.notices.shown.map((notice) => {
    const { text, kind = "info", action } = notice;
    const dismiss = (): void => stores.notices.dismiss(notice);
    const act = (): void => {
      dismiss();
      void stores.notices.attempt(() => action?.run());
    };
    return html`<div class="notice ${kind}" data-testid="notice" role=${kind === "error" ? "alert" : nothing}>
      <p>${text}</p>
      ${action ? html`<button type="button" class="button" @click=${act}>${action.label}</button>` : nothing}
      ${iconButton("Dismiss", X, dismiss)}
    </div>`;
  });
}

/** The sign of work that has no task to show for it, which is mostly a download. */
export const busyBar = (stores: Stores<"notices" | "tasks">): unknown =>
  stores.notices.slowAttempts > 0 && stores.tasks.shown.length === 0
    ? html`<div class="busy-bar" role="progressbar" aria-label="Working"></div>`
    : nothing;

/** Why there is no board to be seen. */
export function noBoard({ ui, opening }: Stores<"ui" | "opening">): unknown {
  if (ui.fault) return html`<p class="fault" role="alert" data-testid="fault">${ui.fault}</p>`;
  return opening.started ? nothing : html`<p class="chip starting" role="status">Loading the board…</p>`;
}
