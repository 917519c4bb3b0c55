import type { App } from "../app/app.ts";

const IS_MAC = /Mac|iPhone|iPad/.test(navigator.userAgent);

const KEY_LABELS: Record<string, string> = {
  Mod: IS_MAC ? "⌘" : "Ctrl",
  Escape: "Esc",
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

/** What a US keyboard types there, without Shift and with it. */
const US_PUNCTUATION: Record<string, string> = {
  Comma: ",<",
  Period: ".>",
  Slash: "/?",
  BracketLeft: "[{",
  BracketRight: "]}",
  Minus: "-_",
  Equal: "=+",
  Digit8: "8*",
};

/** Where the keyboard types another script, or an input method takes the key, it counts as the US one in its place. */
function latinKey({ key, code, shiftKey }: KeyboardEvent): string {
  if (key === " ") return "Space";
  if (key !== "Process" && /^[ -~\p{Script=Latin}]+$/u.test(key)) return key;
  return /^Key(.)$/.exec(code)?.[1] ?? US_PUNCTUATION[code]?.[Number(shiftKey)] ?? key;
}

/** Shift and Alt are left out for punctuation, which many layouts need them to type at all. */
function nameOfKey(event: KeyboardEvent): string {
  const key = latinKey(event);
  const isPunctuation = /^[^a-z]$/i.test(key);
  const mod = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
  const held = [
    mod && "Mod",
    event.altKey && !isPunctuation && "Alt",
    event.shiftKey && !isPunctuation && "Shift",
  ];
  return [...held.filter(Boolean), key].join("+");
}

export const isTextField = (target: EventTarget | null): boolean =>
  target instanceof Element &&
  target.matches("textarea, select, input:not([type=range], [type=checkbox], [type=radio])");

function belongsToControl(target: Element, key: string): boolean {
  if (isTextField(target)) return key !== "Escape";
  if (key === "Space" || key === "Enter")
    return target.matches("button, a, summary, [type=checkbox], [type=radio]");
  if (key.startsWith("Arrow")) return target.matches("input, .panel *");
  // The browser turns this key into a paste event, which brings the clipboard with no permission asked.
  if (key === "Mod+v") return true;
  return key === "Mod+c" && getSelection()?.isCollapsed === false;
}

export function listenForKeys({ commands, ui }: App): void {
  addEventListener("keydown", (event) => {
    // Autofill sends key events that have no key.
    if (!event.key || event.defaultPrevented || ui.dialog || document.querySelector(".menu:popover-open"))
      return;
    const key = nameOfKey(event);
    if (event.target instanceof Element && belongsToControl(event.target, key)) return;
    const command = commands.forKey(key);
    if (!command) return;
    event.preventDefault();
    const isToggle = command.active !== undefined || command.id === "play";
    // A held key repeats no faster than its work is done, so that letting go of it stops the work.
    if (event.repeat && (isToggle || commands.isRunning(command.id))) return;
    commands.run(command.id);
  });
}
