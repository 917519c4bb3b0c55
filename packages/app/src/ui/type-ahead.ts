/** Keys that are typed for a dialog or a panel before it has appeared are kept for it. */
import { reaction } from "mobx";
import type { UiStore } from "../stores/ui.ts";

const isCharacter = ({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean =>
  // Windows reports AltGr as Ctrl with Alt.
  key.length === 1 && !metaKey && (!ctrlKey || altKey);

export const isTyping = (event: KeyboardEvent): boolean =>
  isCharacter(event) || ["Enter", "Tab", "Backspace"].includes(event.key);

/** A browser acts only on real keys, so this does what it would have done. */
function typeInto(field: HTMLInputElement, event: KeyboardEvent): void {
  if (isCharacter(event)) document.execCommand("insertText", false, event.key);
  if (event.key === "Backspace") document.execCommand("delete");
  if (event.key === "Enter") field.form?.requestSubmit();
  if (event.key === "Tab") {
    const fields = [...(field.form?.querySelectorAll("input") ?? [])];
    const next = fields[fields.indexOf(field) + (event.shiftKey ? -1 : 1)];
    next?.focus();
    next?.select();
  }
}

/** When a wait is over, each key goes where it would have gone had there been no wait. */
export function deliverTypedAhead(ui: UiStore): void {
  const deliver = (): void => {
    while (!ui.isWaiting && ui.typedAhead.length > 0) {
      const event = ui.typedAhead.shift()!;
      const target = document.activeElement!;
      const isUnused = target.dispatchEvent(new KeyboardEvent("keydown", event));
      if (isUnused && target instanceof HTMLInputElement) typeInto(target, event);
    }
  };
  // Within a reaction, what one key opens or closes would not be drawn in time for the next.
  reaction(
    () => ui.isWaiting,
    () => queueMicrotask(deliver),
  );
}
