import { html, nothing } from "lit-html";
import { Copy, CornerUpRight, RotateCcw, SquareDashed, X, type IconNode } from "lucide";
import { styleOfRect } from "../../common/camera.ts";
import { counted, shortNumber } from "../../common/numbers.ts";
import { icon, iconButton, keepFocus, thumbnail } from "../../ui/controls.ts";
import { copyText } from "../../ui/copy.ts";
import "./origin.css";
import { OriginTracer, type OriginStores } from "./tracer.ts";
import type { Finding } from "./worker.ts";

const VERBS = { reaction: "formed", edit: "was put there", edge: "came across the edge", start: "was there" };

function detailOf({ cause, generation, from, reaction }: Finding): string {
  if (!reaction) return cause === "reaction" ? "Too many cells took part to show the reaction alone." : "";
  const recipe = `${counted(reaction.population, "cell")} make it in ${counted(generation - from, "generation")}`;
  return reaction.lasts ? `${recipe}.` : `${recipe}, but alone they go on to destroy it.`;
}

function card(stores: OriginStores, tracer: OriginTracer): unknown {
  const { finding, homeGeneration, isAlone } = tracer;
  if (!finding) {
    if (!tracer.isPicking) return nothing;
    return html`<div class="chip" data-testid="origin-prompt">
      <span role="status">Pick an object or a ship to see it form.</span>
      ${iconButton("Cancel", X, () => tracer.goHome())}
    </div>`;
  }
  const button = (
    label: string,
    tip: string,
    node: IconNode,
    run: () => unknown,
    pressed?: boolean,
  ): unknown =>
    html`<button
      type="button"
      class="button quiet"
      data-tip=${tip}
      aria-pressed=${pressed ?? nothing}
      @mousedown=${keepFocus}
      @click=${({ detail }: MouseEvent) => detail < 2 && stores.notices.attempt(run)}
    >
      ${icon(node)}<span>${label}</span>
    </button>`;
  const { name, cause, generation, reaction } = finding;
  return html`<div class="chip origin" data-testid="origin">
    ${reaction ? thumbnail(reaction.thumbnail) : nothing}
    <div class="origin-text" role="status">
      <strong>The ${name} ${VERBS[cause]} at generation ${shortNumber(generation)}</strong>
      <span class="muted">${detailOf(finding)}</span>
    </div>
    ${iconButton("Stay here", X, () => stores.notices.attempt(() => tracer.stay()))}
    <div class="origin-actions">
      ${button("Again", "Play it again", RotateCcw, () => tracer.play())}
      ${
        reaction && [
          button(
            "Alone",
            "Play it with only the cells that matter",
            SquareDashed,
            () => tracer.toggleAlone(),
            isAlone,
          ),
          button("Copy", "Copy those cells as RLE", Copy, () =>
            copyText(stores, reaction.text, "Copied the reaction as RLE."),
          ),
        ]
      }
      ${button("Back", `Back to generation ${shortNumber(homeGeneration)}`, CornerUpRight, () => tracer.goHome())}
    </div>
  </div>`;
}

export function mountTracer(stores: OriginStores): OriginTracer {
  const tracer = new OriginTracer(stores);
  stores.ui.add("context", () => card(stores, tracer));
  stores.ui.add("overlay", () => {
    if (!tracer.finding) return nothing;
    return html`<div
      class="origin-place"
      .style=${styleOfRect(stores.camera.rectOf(tracer.finding.place))}
    ></div>`;
  });
  stores.commands.add({
    id: "origin-home",
    title: "Go back from where an object came from",
    group: "Analyse",
    keys: ["Escape"],
    menu: false,
    enabled: () => (tracer.finding !== null || tracer.isPicking) && stores.tasks.shown.length === 0,
    run: () => tracer.goHome(),
  });
  return tracer;
}
