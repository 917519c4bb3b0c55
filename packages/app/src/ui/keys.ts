import type { Stores } from "../app/app.ts";
import { nameOfKey } from "../common/key-names.ts";
import { commandForKey } from "../stores/commands.ts";
import { deliverTypedAhead, isTyping } from "./type-ahead.ts";

const IS_MAC = /Mac|iPhone|iPad/.test(navigator.userAgent);

const DOUBLE_PRESS_MS = 300;

const KEY_LABELS: Record<string, string> = {
  Mod: IS_MAC ? "⌘" : "Ctrl",
  Escape: "Esc",
  ContextMenu: "Menu",
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
};

/** A command's key as it is printed on a keyboard. */
export function keyLabel(key: string): string {
  const parts = key.split(/(?<!^)\+/);
  return parts.map((part) => KEY_LABELS[part] ?? (part.length === 1 ? part.toUpperCase() : part)).join("+");
}

export const isTextField = (target: EventTarget | null): boolean =>
  target instanceof Element &&
  target.matches(
    "[data-text-field], textarea, select, input:not([type=range], [type=checkbox], [type=radio])",
  );

function belongsToControl(target: Element, key: string): boolean {
  if (isTextField(target)) return key !== "Escape" && key !== "Mod+k";
  if (key === "Space" || key === "Enter")
    return target.matches("button, a, summary, [type=checkbox], [type=radio]");
  if (key.startsWith("Arrow")) return target.matches("input, .panel *");
  return key === "Mod+c" && getSelection()?.isCollapsed === false;
}

export function listenForKeys({ commands, opening, ui }: Stores<"ui" | "commands" | "opening">): void {
  deliverTypedAhead(ui);
  let enteredDialogAt = -Infinity;
  addEventListener("keydown", (event) => {
    if (event.key === "Enter" && ui.dialog) enteredDialogAt = event.timeStamp;
    // The second of a double press was meant for the dialog that the first one closed.
    if (event.key === "Enter" && event.timeStamp - enteredDialogAt < DOUBLE_PRESS_MS) return;
    // Autofill sends key events that have no key.
    if (!event.key || event.defaultPrevented || ui.dialog || document.querySelector(".menu:popover-open"))
      return;
    if (!opening.started) return;
    const key = nameOfKey(event);
    if (key === "Escape" && ui.isWaiting) return ui.stopWaiting();
    const command = commandForKey(commands.all, key);
    if (ui.isWaiting && (command || isTyping(event))) {
      if (!event.repeat) ui.typedAhead.push(event);
      return event.preventDefault();
    }
    if (!command || (event.target instanceof Element && belongsToControl(event.target, key))) return;
    event.preventDefault();
    const isToggle = command.active !== undefined || command.id === "play";
    // A held key repeats no faster than its work is done, so that letting go of it stops the work.
    if (event.repeat && (isToggle || commands.isRunning(command.id))) return;
    commands.run(command.id);
  });
}
