/** The controls for the parts of a rule, and for its board. */
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { countButtons } from "./count-buttons.ts";
import type { Neighbourhood } from "./count-list.ts";
import type { RuleDraft } from "./draft.ts";
import type { CountsText, LargerText } from "./parts.ts";

type Choice = readonly [value: string, name: string, note?: string];

const BOARDS: readonly Choice[] = [
  ["", "No edges"],
  ["P", "Plane", "Cells beyond the edges are dead. A side of 0 has no end."],
  ["T", "Torus", "Opposite edges are joined. A side of 0 has no end."],
  ["K", "Klein bottle", "Opposite edges are joined, one pair with a twist."],
  ["C", "Cross-surface", "Opposite edges are joined, both pairs with a twist."],
  ["S", "Sphere", "The top joins the left, and the bottom joins the right."],
];

const NEAR_NEIGHBOURS: readonly Choice[] = [
  ["", "All eight"],
  ["H", "Six, on hexagons"],
  ["V", "Four, no corners"],
];

// oxfmt-ignore
const FAR_NEIGHBOURS: readonly Choice[] = [
  ["M", "Square"], ["N", "Diamond"], ["C", "Circle"], ["2", "Euclidean"], ["+", "Cross"], ["X", "Saltire"], ["*", "Star"],
  ["#", "Hash"], ["B", "Checkerboard"], ["D", "Aligned checks"], ["G", "Gaussian"], ["H", "Hexagon"], ["3", "Tripod"],
  ["A", "Asterisk"],
];

const NOT_DIGITS = /\D/g;
const NOT_COUNTS = /[^\d,.-]/g;

export const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

function textField(
  label: string,
  value: string,
  set: (value: string) => void,
  refused = NOT_DIGITS,
): TemplateResult {
  return html`<label class="field">
    <span>${label}</span>
    <input
      inputmode=${refused === NOT_DIGITS ? "numeric" : nothing}
      .value=${live(value)}
      @input=${(event: Event) => set(valueOf(event).replace(refused, ""))}
    />
  </label>`;
}

export function choiceField(
  label: string,
  choices: readonly Choice[],
  chosen: string,
  set: (value: string) => void,
): TemplateResult {
  return html`<label class="field rule-choice">
    <span>${label}</span>
    <select @change=${(event: Event) => set(valueOf(event))}>
      ${choices.map(([value, name]) => html`<option value=${value} .selected=${live(value === chosen)}>${name}</option>`)}
    </select>
  </label>`;
}

/** They stay, switched off, while a rule is half typed, so that nothing jumps. */
function countFields(draft: RuleDraft, counts: CountsText | null): TemplateResult {
  const states = counts?.states ?? String(draft.checked.rule?.states ?? "");
  const setNeighbourhood = (chosen: string): void =>
    draft.setCounts({ neighbourhood: chosen as Neighbourhood });
  return html`<fieldset class="stack rule-parts" ?disabled=${!counts}>
    ${countButtons(draft)}
    <div class="row">
      ${choiceField("Neighbours", counts ? NEAR_NEIGHBOURS : [], counts?.neighbourhood ?? "", setNeighbourhood)}
      ${textField("States", states, (typed) => draft.setCounts({ states: typed }))}
    </div>
  </fieldset>`;
}

function largerFields(draft: RuleDraft, larger: LargerText): TemplateResult {
  const field = (label: string, key: keyof LargerText, refused?: RegExp): TemplateResult =>
    textField(label, larger[key], (value) => draft.setLarger({ [key]: value }), refused);
  const isListed = FAR_NEIGHBOURS.some(([code]) => code === larger.neighbourhood);
  const shapes: readonly Choice[] = isListed
    ? FAR_NEIGHBOURS
    : [...FAR_NEIGHBOURS, [larger.neighbourhood, "Custom"]];
  return html`${field("Born with this many neighbours", "birth", NOT_COUNTS)}
    ${field(`Survives with this many${larger.middle === "M1," ? ", itself included" : ""}`, "survival", NOT_COUNTS)}
    <div class="row">
      ${choiceField("Neighbours", shapes, larger.neighbourhood, (neighbourhood) => draft.setLarger({ neighbourhood }))}
      ${field("Range", "range")} ${field("States", "states")}
    </div>`;
}

export function partFields(draft: RuleDraft): unknown {
  if (draft.larger) return largerFields(draft, draft.larger);
  // A rule table or a MAP rule has no counts to set.
  return draft.checked.rule && !draft.counts ? nothing : countFields(draft, draft.counts);
}

export function boardFields(draft: RuleDraft): TemplateResult {
  const { board } = draft;
  const side = (label: string, key: "width" | "height"): TemplateResult =>
    textField(label, board[key], (value) => draft.setBoard({ [key]: value }));
  const sides =
    board.letter === "S" ? side("Side", "width") : [side("Width", "width"), side("Height", "height")];
  const note = BOARDS.find(([letter]) => letter === board.letter)?.[2];
  return html`<div class="row">
      ${choiceField("Board", BOARDS, board.letter, (letter) => draft.setBoardKind(letter))}
      ${board.letter === "" ? nothing : sides}
    </div>
    ${note ? html`<p class="muted">${note}</p>` : nothing}`;
}
