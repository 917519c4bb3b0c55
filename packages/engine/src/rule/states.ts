/** What a rule's states are called, and how they look. */
import { hasMarks, type Rule } from "./rule.ts";
import { definitionOf } from "./tables/built-in.ts";
import { findSection, linesOf } from "./tables/sections.ts";

/** The state of History and Super that kills the live cells beside it. */
export const BOUNDARY = 6;

const HISTORY_COLOURS = [0, 0x00ff00, 0x000080, 0xd8ffd8, 0xff0000, 0xffff00, 0x606060];
// oxfmt-ignore
const SUPER_COLOURS = [
  0, 0x00ff00, 0x0000a0, 0xffd8ff, 0xff0000, 0xffff00, 0x606060, 0xff69b4, 0x800080, 0x00bfff, 0x004080, 0x40e0d0,
  0x008040, 0xffffff, 0xff6347, 0xfa8072, 0xdb7093, 0xffa500, 0xf5deb3, 0x00ffff, 0xc0c0c0, 0xc0ff80, 0xffb6c1,
  0x00ff7f, 0x101018, 0xff007f,
];
const RED = 0xff0000;
const YELLOW = 0xffff00;

// oxfmt-ignore
const MARK_NAMES = [
  "empty", "alive", "history", "marked alive", "marked dead", "alive from the start", "boundary",
  "alive on a trail stop", "trail stop", "alive, trail 2", "trail 2", "alive, trail 3", "trail 3",
  "alive, no trail 1", "vanishing label", "alive, no trail 2", "removable label", "alive, no trail 3",
  "cycling label 1", "alive, no trail 4", "cycling label 2", "alive, no trail 5", "cycling label 3",
  "alive, no trail 6", "hidden label", "alive, no trail 7",
];

/** Black for state 0, then evenly from one colour to the other. */
function gradient(states: number, first: number, last: number): number[] {
  return Array.from({ length: states }, (_, state) => {
    const share = (state - 1) / Math.max(1, states - 2);
    const channel = (shift: number): number =>
      Math.round(((first >> shift) & 255) * (1 - share) + ((last >> shift) & 255) * share) << shift;
    return state === 0 ? 0 : channel(16) | channel(8) | channel(0);
  });
}

function linesOfSection(rule: Rule, name: string): string[] {
  const section = findSection(definitionOf(rule), name);
  return section ? Array.from(linesOf(section), ([text]) => text) : [];
}

const packColour = (channels: number[]): number =>
  channels.reduce((colour, one) => colour * 256 + Math.min(one, 255), 0);

/**
 * Each state's colour as 0xRRGGBB, as users of Golly know them. They are made to stand on the colour of state 0,
 * which is black unless a rule file gives another. Null where the rule has no colours of its own.
 */
export function stateColours(rule: Rule): number[] | null {
  if (rule.family.kind === "history") return [...HISTORY_COLOURS];
  if (rule.family.kind === "super") return [...SUPER_COLOURS];
  const lines = linesOfSection(rule, "COLORS");
  if (rule.states === 2 && lines.length === 0) return null;
  let colours =
    rule.family.kind === "larger" ? gradient(rule.states, YELLOW, RED) : gradient(rule.states, RED, YELLOW);
  for (const line of lines) {
    const numbers = /^[\d\s,]*/.exec(line)![0].match(/\d+/g)?.map(Number) ?? [];
    if (numbers.length >= 6)
      colours = [
        colours[0],
        ...gradient(rule.states, packColour(numbers.slice(0, 3)), packColour(numbers.slice(3, 6))).slice(1),
      ];
    else if (numbers.length >= 4 && numbers[0] < rule.states)
      colours[numbers[0]] = packColour(numbers.slice(1, 4));
  }
  return colours;
}

/** A few words for each state. Those of a rule file are its author's text. */
export function stateNames(rule: Rule): string[] {
  if (hasMarks(rule)) return MARK_NAMES.slice(0, rule.states);
  const usual = (state: number): string =>
    rule.family.kind === "table" ? `state ${state}` : state === 1 ? "alive" : `dying ${state - 1}`;
  const names = Array.from({ length: rule.states }, (_, state) => (state === 0 ? "empty" : usual(state)));
  for (const line of linesOfSection(rule, "NAMES")) {
    const [, state, name] = /^(\d+)\s+(.{1,60})/.exec(line) ?? [];
    if (Number(state) < rule.states) names[Number(state)] = name;
  }
  return names;
}
