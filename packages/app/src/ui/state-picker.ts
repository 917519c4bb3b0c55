import { stateNames } from "@farlife/engine";
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { ref } from "lit-html/directives/ref.js";
import type { Stores } from "../app/app.ts";
import { cssRgb } from "../common/drawing.ts";
import { keepFocus } from "./controls.ts";

const reveal = (button?: Element): void =>
  void requestAnimationFrame(() => button?.scrollIntoView({ block: "nearest" }));

function markOverflow(picker: Element): void {
  const { scrollTop, scrollHeight, clientHeight, classList } = picker;
  classList.toggle("more-above", scrollTop > 4);
  classList.toggle("more-below", scrollTop + clientHeight < scrollHeight - 4);
}

function watchOverflow(picker?: Element): void {
  if (!picker) return;
  new ResizeObserver(() => markOverflow(picker)).observe(picker);
  picker.addEventListener("scroll", () => markOverflow(picker));
}

/** The state that the pencil draws, under a rule that has a choice of them. */
export function statePicker({ board, appearance, tools }: Stores<"board" | "appearance" | "tools">): unknown {
  const { look } = appearance;
  const rule = board.ruleData;
  if (!rule || rule.states === 2) return nothing;
  const swatch = (name: string, state: number): unknown => {
    const isChosen = state === tools.state;
    return html`<button
      type="button"
      data-state=${state}
      data-tip=${name}
      aria-label="${state}: ${name}"
      aria-pressed=${isChosen}
      tabindex=${isChosen ? 0 : -1}
      ${ref(isChosen ? reveal : undefined)}
      @mousedown=${keepFocus}
      @click=${() => tools.drawWith(state)}
    >
      <i .style=${`background:${cssRgb(look.states?.[state] ?? look.live)}`}></i>${state}
    </button>`;
  };
  return keyed(
    rule.states,
    html`<div
      class="state-picker scrolls"
      role="group"
      aria-label="State to draw"
      data-testid="state-picker"
      ${ref(watchOverflow)}
    >
      ${stateNames(rule).map(swatch).slice(1)}
    </div>`,
  );
}
