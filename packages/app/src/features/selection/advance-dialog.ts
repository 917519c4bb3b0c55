import { FarlifeError, parseInteger } from "@farlife/engine";
import { html } from "lit-html";
import type { App } from "../../app.ts";
import { openForm } from "../../ui/form.ts";
import { advance } from "./actions.ts";

export function openAdvanceDialog(app: App): void {
  openForm(app, {
    title: "Advance the selection",
    button: "Advance",
    fields: () =>
      html`<label class="field"><span>Generations</span><input name="generations" autofocus /></label>`,
    help: "Type 100, 1e6 or 2^20. The selected cells run on their own, and the rest of the board waits.",
    read(value) {
      const generations = parseInteger(value("generations"), "the count");
      if (generations < 1n) throw new FarlifeError("input", "the count must be at least 1");
      return () => advance(app, generations);
    },
  });
}
