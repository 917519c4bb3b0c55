/** Keys that are typed for a dialog or a panel before it has appeared are kept for it. */
import { reaction } from "mobx";
import type { UiStore } from "../stores/ui.ts";

const isCharacter = ({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean =>
  // Windows reports AltGr as Ctrl with Alt.
  key.length === 1 && !metaKey && (!ctrlKey || altKey);

export const isTyping = (event: KeyboardEvent): boolean =>
  isCharacter(event) || ["Enter", "Tab", "Backspace"].includes(event.key);

/** A browser acts only on real keys, so this does what it would have done. */
function typeInto(field: HTMLElement, event: KeyboardEvent): void {
  const form = field.closest("form");
  if (event.key === "Tab") {
    const fields = [...(form?.querySelectorAll<HTMLElement>("input, select, textarea") ?? [])];
    const next = fields[fields.indexOf(field) + (event.shiftKey ? -1 : 1)];
    next?.focus();
    if (next instanceof HTMLInputElement) next.select();
  } else if (event.key === "Enter" && field instanceof HTMLInputElement) form?.requestSubmit();
  else if (event.key === "Enter") document.execCommand("insertLineBreak");
  else if (event.key === "Backspace") document.execCommand("delete");
  else if (isCharacter(event)) document.execCommand("insertText", false, event.key);
}

/** When a wait is over, each key goes where it would have gone had there been no wait. */
export function deliverTypedAhead(ui: UiStore): void {
  const deliver = (): void => {
    while (!ui.isWaiting && ui.typedAhead.length > 0) {
      const event = ui.typedAhead.shift()!;
      const target = document.activeElement as HTMLElement;
      const isUnused = target.dispatchEvent(new KeyboardEvent("keydown", event));
      if (isUnused && target.matches("input, select, textarea, [contenteditable]")) typeInto(target, event);
    }
  };
  // Within a reaction, what one key opens or closes would not be drawn in time for the next.
  reaction(
    () => ui.isWaiting,
    () => queueMicrotask(deliver),
  );
}
