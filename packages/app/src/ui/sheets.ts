/** The frames of the side panel and the modal dialog. */
import { html, nothing, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { X } from "lucide";
import { autorun } from "mobx";
import type { Stores } from "../app/app.ts";
import { hasMouse } from "../common/device.ts";
import type { Template } from "../stores/ui.ts";
import { focusBoard, iconButton } from "./controls.ts";

const sheet = (id: string, title: string, body: Template, close: () => void): unknown =>
  html`<div class="sheet-head">
      <h2 id=${id}>${title}</h2>
      ${iconButton("Close", X, close)}
    </div>
    <div class="sheet-body" tabindex="0" role="group" aria-labelledby=${id}>${body()}</div>`;

/** Panels mark their field with `data-autofocus`, because a browser obeys the plain one on a touch screen too. */
function focusFirst(element: HTMLElement): void {
  const field = element.querySelector<HTMLElement>("[autofocus], [data-autofocus]");
  (field ?? element.querySelector<HTMLElement>(".sheet-body"))?.focus({
    focusVisible: field !== null,
  } as FocusOptions);
  if (field instanceof HTMLInputElement) field.select();
}

export function mountPanel({ ui }: Stores<"ui">, element: HTMLElement): void {
  let shownId: string | undefined;
  autorun(() => {
    const { panel } = ui;
    const hadFocus = element.contains(document.activeElement);
    element.hidden = !panel;
    render(
      panel
        ? keyed(
            panel.id,
            sheet("panel-title", panel.title, panel.body, () => ui.closePanel()),
          )
        : nothing,
      element,
    );
    if (panel && panel.id !== shownId) {
      // On a touch screen, focusing a field would throw the keyboard over the panel.
      if (hasMouse()) focusFirst(element);
    } else if (!panel && hadFocus) focusBoard();
    shownId = panel?.id;
  });
}

/** A modal dialog makes the rest of the page inert, so `messages` move into it while it is open. */
export function mountDialog({ ui }: Stores<"ui">, element: HTMLDialogElement, messages: HTMLElement): void {
  const content = element.querySelector<HTMLElement>(".sheet")!;
  const homeOfMessages = messages.parentElement!;
  let shown: unknown = null;
  // "close" comes a moment after Escape, and a key pressed in between would be taken for the dialog's.
  element.addEventListener("cancel", ({ target }) => target === element && ui.closeDialog());
  element.addEventListener("close", () => !element.open && ui.closeDialog());
  // The dialog's own box is covered by its content, so a press on the element itself is on the backdrop.
  let isOnBackdrop = false;
  element.addEventListener("pointerdown", ({ target }) => (isOnBackdrop = target === element));
  element.addEventListener("click", ({ target }) => isOnBackdrop && target === element && ui.closeDialog());
  autorun(() => {
    const { dialog } = ui;
    element.classList.toggle("wide", dialog?.wide === true);
    if (!dialog) element.close();
    const frame = dialog && sheet("dialog-title", dialog.title, dialog.body, () => ui.closeDialog());
    render(dialog ? keyed(dialog, frame) : nothing, content);
    if (dialog === shown) return;
    shown = dialog;
    (dialog ? element : homeOfMessages).append(messages);
    if (!dialog) return;
    if (!element.open) element.showModal();
    focusFirst(content);
  });
}
