import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Stores } from "../app/app.ts";
import { lastDigits, shortNumber } from "../common/numbers.ts";
import { SPEEDS, stopOf } from "../common/speed.ts";
import { commandButton, keepFocus, showExact } from "./controls.ts";
import type { PlaybackStore } from "../stores/playback.ts";

type TransportStores = Stores<"board" | "playback" | "settings" | "notices" | "ui" | "commands" | "opening">;

/** What fits a figure's box. */
const FIGURE_DIGITS = 10;

export function playControls(stores: Stores<"playback" | "commands">): TemplateResult {
  const { playback } = stores;
  const stop = stopOf(playback.speed);

  const slide = ({ target }: Event): void =>
    playback.setSpeed(SPEEDS[(target as HTMLInputElement).valueAsNumber]);
  return html`${["reset", "step-back", "play", "step"].map((id) => commandButton(stores, id))}
    <label class="speed">
      <span class="caption"><span class="name">Speed</span> <b>${playback.speedLabel}</b></span>
      <input
        type="range"
        aria-label="Speed"
        aria-valuetext=${playback.speedLabel}
        min="0"
        max=${SPEEDS.length - 1}
        .value=${live(String(stop))}
        @input=${slide}
      />
    </label>
    ${commandButton(stores, "accelerate")}`;
}

interface Readout {
  readonly id: string;
  readonly caption: string;
  readonly text: string;
  readonly value: bigint | string;
  readonly tip: string;
  run(): void;
}

function readout({ id, caption, text, value, tip, run }: Readout): TemplateResult {
  return html`<button
    type="button"
    class="readout ${id}"
    data-tip=${tip}
    @mousedown=${keepFocus}
    @click=${run}
  >
    <span class="caption">${caption}</span>
    <span class="value" data-testid=${id} data-value=${String(value)}>${text}</span>
  </button>`;
}

function describeRealSpeed({ moving, realSpeed }: PlaybackStore): string {
  if (!moving) return "Paused";
  // It takes a moment to measure, and a slow run may not make one generation a second.
  return realSpeed > 0n ? `${shortNumber(realSpeed, 7)}/s` : "Running";
}

export function readouts(stores: TransportStores): unknown {
  const { board, commands, playback, settings } = stores;
  if (!stores.opening.started || !board.picture) return nothing;
  return [
    readout({
      id: "generation",
      caption: `Generation${lastDigits(board.generation, FIGURE_DIGITS)}`,
      text: shortNumber(board.generation, FIGURE_DIGITS),
      value: board.generation,
      tip: "Show every digit, or go to another generation",
      run: () => commands.run("go-to-generation"),
    }),
    readout({
      id: "population",
      caption: "Population",
      text: shortNumber(board.population, FIGURE_DIGITS),
      value: board.population,
      tip: "Show every digit",
      run: () =>
        showExact(stores, "Population", { Population: board.population, "At generation": board.generation }),
    }),
    readout({
      id: "rule",
      caption: "Rule",
      text: board.rule,
      value: board.rule,
      tip: `Change the rule from ${board.rule}`,
      run: () => commands.run("rule"),
    }),
    readout({
      id: "real-speed",
      caption: `${settings.algorithm.get() === "auto" ? "auto: " : ""}${board.algorithm}`,
      text: describeRealSpeed(playback),
      value: playback.realSpeed,
      tip: "The algorithm, and its real speed in generations a second. Click to pin one",
      run: () => commands.run("settings"),
    }),
  ];
}
