/** The buttons for the counts of neighbours that give birth and survival, and for their arrangements. */
import { arrangementsOf } from "@farlife/engine";
import { html, nothing, svg, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { CountList, NEIGHBOURS, type Neighbourhood } from "./count-list.ts";
import type { RuleDraft } from "./draft.ts";

type ListName = "birth" | "survival";

/** The places of a 3x3 block, row by row, that are no neighbours on hexagons. */
const NOT_ON_HEXAGONS = [2, 6];
const CENTRE = 4;

/** `block` has a bit for each place, and the first place is the highest. */
function arrangementPicture(block: number, list: ListName, neighbourhood: Neighbourhood): TemplateResult {
  const isHexagonal = neighbourhood === "H";
  const cells = Array.from({ length: 9 }, (_, place) => {
    if (isHexagonal && NOT_ON_HEXAGONS.includes(place)) return nothing;
    const row = Math.floor(place / 3);
    const x = (place % 3) - (isHexagonal ? (row - 1) / 2 : 0);
    const isAlive = place === CENTRE ? list === "survival" : (block & (256 >> place)) !== 0;
    return svg`<rect class=${isAlive ? "alive" : ""} x=${x + 0.08} y=${row + 0.08} width="0.84" height="0.84"
      rx=${isHexagonal ? 0.42 : 0.1}></rect>`;
  });
  return html`<svg viewBox="0 0 3 3" aria-hidden="true">${cells}</svg>`;
}

function listButtons(draft: RuleDraft, name: ListName, legend: string): TemplateResult {
  const neighbourhood = draft.counts?.neighbourhood ?? "";
  const list = new CountList(draft.counts?.[name] ?? "", neighbourhood);
  const counts = Array.from({ length: NEIGHBOURS[neighbourhood] + 1 }, (_, count) => count);

  const countButton = (count: number): TemplateResult =>
    html`<button
      type="button"
      class="button"
      aria-pressed=${list.has(count)}
      @click=${() => draft.setCounts({ [name]: list.toggling(count) })}
    >
      ${count}
    </button>`;

  const letterButtons = (count: number): unknown =>
    arrangementsOf(count, neighbourhood).map(
      ({ letter, block }) =>
        html`<button
          type="button"
          class="button"
          aria-pressed=${list.hasLetter(count, letter)}
          @click=${() => draft.setCounts({ [name]: list.togglingLetter(count, letter) })}
        >
          ${arrangementPicture(block, name, neighbourhood)}${count + letter}
        </button>`,
    );

  const rows = counts
    .filter((count) => list.has(count) && arrangementsOf(count, neighbourhood).length > 0)
    .map((count) => html`<div class="rule-letters">${letterButtons(count)}</div>`);
  return html`<fieldset class="field">
    <legend>${legend}</legend>
    <div class="rule-counts">${counts.map(countButton)}</div>
    ${draft.showsLetters ? rows : nothing}
  </fieldset>`;
}

export function countButtons(draft: RuleDraft): unknown {
  const showLetters = (event: Event): void => draft.showLetters((event.target as HTMLInputElement).checked);
  return html`${listButtons(draft, "birth", "Born with this many neighbours")}
    ${listButtons(draft, "survival", "Survives with this many")}
    <label class="check" ?hidden=${draft.counts?.neighbourhood === "V"}>
      <input type="checkbox" .checked=${live(draft.showsLetters)} @change=${showLetters} />
      Choose by how the neighbours are arranged
    </label>`;
}
