import { html, nothing } from "lit-html";
import type { Stores } from "../../app/app.ts";
import "./colours.css";
import { Legend } from "./legend.ts";

export function showLegend({ board, appearance, ui }: Stores<"board" | "appearance" | "ui">): void {
  const legend = new Legend();
  ui.add("legend", () => {
    const colouring = board.picture?.colouring;
    if (!colouring) return nothing;
    return html`<div class="legend colours" data-testid="colour-legend" data-state=${colouring.state}>
      ${legend.contentFor(colouring, appearance.look.isDark)}
    </div>`;
  });
}
