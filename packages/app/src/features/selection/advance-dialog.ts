import { FarlifeError, parseInteger } from "@farlife/engine";
import { html } from "lit-html";
import type { SelectionStores } from "./needs.ts";
import { openForm } from "../../ui/form.ts";
import { advance } from "./actions.ts";

export function openAdvanceDialog(stores: SelectionStores): void {
  openForm(stores, {
    title: "Advance the selection",
    button: "Advance",
    fields: () =>
      html`<label class="field"><span>Generations</span><input name="generations" autofocus /></label>`,
    help: "Type 100, 1e6 or 2^20. The selected cells run on their own, and the rest of the board waits.",
    read(value) {
      const generations = parseInteger(value("generations"), "the count");
      if (generations < 1n) throw new FarlifeError("input", "the count must be at least 1");
      return () => advance(stores, "run", generations);
    },
  });
}

export function openShipsDialog(stores: SelectionStores): void {
  openForm(stores, {
    title: "Move the selection in time",
    button: "Move",
    fields: () =>
      html`<div class="two-columns">
        <label class="field"><span>Generations</span><input name="generations" autofocus /></label>
        <label class="field">
          <span>Direction</span>
          <select name="direction">
            <option value="back">Back</option>
            <option value="forward">Forward</option>
          </select>
        </label>
      </div>`,
    help: "Each ship goes along its own path, through whatever is in the way. Oscillators change phase to match, and guns their streams too.",
    read(value) {
      const count = parseInteger(value("generations"), "the count");
      if (count === 0n) throw new FarlifeError("input", "the count must not be 0");
      // A sign says the direction more plainly than a menu that was left as it was.
      const isBack = count < 0n || (value("direction") === "back" && !value("generations").startsWith("+"));
      return () => advance(stores, isBack ? "ships back" : "ships forward", count < 0n ? -count : count);
    },
  });
}
