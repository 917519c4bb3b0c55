import type { Box } from "@farlife/engine";
import { html, nothing } from "lit-html";
import type { SelectionStores } from "./needs.ts";
import { styleOfRect } from "../../common/camera.ts";
import { shortNumber } from "../../common/numbers.ts";
import type { Setting } from "../../stores/settings.ts";
import { commandButton } from "../../ui/controls.ts";
import { openPaste } from "./paste.ts";
import { selection, type FloatingPaste } from "./store.ts";
import { LEAST_SIDE_WITH_HANDLES } from "./tool.ts";

const TURNS = ["rotate-anticlockwise", "rotate-clockwise", "flip-x", "flip-y"];
const TIMING = ["ships-back", "advance-selection"];
const SELECTION_BUTTONS = [
  "cut",
  "copy",
  "delete",
  "crop",
  ...TURNS,
  "random-fill",
  ...TIMING,
  "shrink-selection",
  "find-fits",
];

const sizeOf = ({ width, height }: Box): string => `${shortNumber(width, 7)} × ${shortNumber(height, 7)}`;
const logicOf = (rule: string): string => rule.split(":")[0];

export function outline(stores: SelectionStores): unknown {
  const { target, floating } = selection;
  if (!target) return nothing;
  const rect = stores.camera.rectOf(target);
  const hasHandles =
    stores.tools.current.id === "select" && Math.max(rect.width, rect.height) >= LEAST_SIDE_WITH_HANDLES;
  return html`<div
    class="selection-outline ${floating ? "floating" : ""}"
    data-testid="selection"
    data-box="${target.x},${target.y},${target.width},${target.height}"
    .style=${styleOfRect(rect)}
  >
    ${hasHandles ? html`<i></i><i></i><i></i><i></i>` : nothing}
  </div>`;
}

function pasteBar(stores: SelectionStores, { box, name, rule, invert }: FloatingPaste): unknown {
  const isForeign = logicOf(rule) !== logicOf(stores.board.rule);
  const open = (): Promise<void> => stores.notices.attempt(() => openPaste(stores));
  return html`<div class="chip selection-bar" role="group" aria-label="Paste">
    <span class="selection-group">
      <span class="selection-label" role="status">
        ${name ?? sizeOf(box)} ${isForeign ? html`<small>made for ${logicOf(rule)}</small>` : nothing}
      </span>
      <button class="button quiet" data-tip="Replace the board with it, in its own rule" @click=${open}>
        Open instead
      </button>
      ${invert ? html`<button class="button quiet" data-tip="Swap live and dead" @click=${() => stores.notices.attempt(invert)}>Invert</button>` : nothing}
    </span>
    <span class="selection-group selection-tools">
      ${[...TURNS, ...TIMING, "paste-xor", "find-fits"].map((id) => commandButton(stores, id))}
    </span>
    <span class="selection-group">
      <button
        class="button primary"
        data-command="place"
        data-tip="Place it, or click the board"
        data-key="Enter"
        @click=${() => stores.commands.run("place")}
      >
        Place
      </button>
      ${commandButton(stores, "dismiss-paste")}
    </span>
  </div>`;
}

export function bar(stores: SelectionStores): unknown {
  const { box, floating, dragging } = selection;
  if (floating) return pasteBar(stores, floating);
  if (!box) return nothing;
  return html`<div
    class="chip selection-bar ${dragging ? "dragging" : ""}"
    role="group"
    aria-label="Selection"
  >
    <span class="selection-label">${sizeOf(box)}</span>
    ${dragging ? nothing : [...SELECTION_BUTTONS, "deselect"].map((id) => commandButton(stores, id))}
  </div>`;
}

export function fillSetting(density: Setting<number>): unknown {
  const percent = Math.round(density.get() * 100);
  const change = (event: Event): void => density.set((event.target as HTMLInputElement).valueAsNumber / 100);
  return html`<label class="field">
    <span>Random fill: ${percent}% alive</span>
    <input type="range" min="1" max="100" .value=${String(percent)} @input=${change} />
  </label>`;
}
