import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Stores } from "../app/app.ts";
import { ratio, shortNumber } from "../common/numbers.ts";
import { keepFocus } from "./controls.ts";
import { graphPaths, HEIGHT, WIDTH } from "./graph.ts";

/** The population so far, under a slider that goes to any generation of it. */
export function timeline({
  board,
  notices,
  playback,
  settings,
}: Stores<"board" | "playback" | "settings" | "notices">): TemplateResult {
  const { start, end, edits, graph, peak } = board.timeline;
  const span = end - start;
  const stops = span < WIDTH ? span : BigInt(WIDTH);
  const position = Math.min(1, ratio((playback.target ?? board.generation) - start, span));
  const logarithmic = settings.logGraph.get();
  const { line, known } = graphPaths(board.timeline, logarithmic);
  const area = line && `${line}L${graph.at(-1)!.at * WIDTH} ${HEIGHT}H${graph[0].at * WIDTH}z`;
  const scrub = ({ target }: Event): void =>
    void notices.attempt(() =>
      playback.goTo(start + (span * BigInt((target as HTMLInputElement).value)) / stops),
    );

  return html`<div class="caption">
      <span class="whole-or-not">
        <span>${span > 0n ? `${shortNumber(start, 7)} to ${shortNumber(end, 7)}` : "Timeline"}</span>
        <span class="peak"
          >${span > 0n ? `peak ${graph.length > span ? "" : "≥ "}${shortNumber(peak, 7)}` : ""}</span
        >
      </span>
      <button
        type="button"
        aria-label="Log scale for the population graph"
        data-tip="Log scale for the population graph"
        aria-pressed=${logarithmic}
        @mousedown=${keepFocus}
        @click=${() => settings.logGraph.set(!logarithmic)}
      >
        log
      </button>
    </div>
    <div class="track">
      <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" preserveAspectRatio="none" aria-hidden="true">
        <path class="area" d=${area}></path>
        <path class="line guessed" d=${line}></path>
        <path class="line" d=${known}></path>
        <path class="edits" d=${edits.map((at) => `M${at * WIDTH} ${HEIGHT}v-30`).join("")}></path>
      </svg>
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext="Generation ${shortNumber(board.generation)}"
        min="0"
        max=${Number(stops)}
        ?disabled=${span === 0n}
        .value=${live(String(Math.round(position * Number(stops))))}
        @input=${scrub}
      />
    </div>`;
}
