/** The names by which commands know their keys, such as "g", "Shift+R" and "Mod+z". */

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
export function nameOfKey(event: KeyboardEvent): string {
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
