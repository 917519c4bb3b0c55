import { ALGORITHMS, trailLength, type Algorithm } from "@farlife/engine";
import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Stores } from "../../app/app.ts";
import { clamp } from "../../common/camera.ts";
import { MAX_STEP_EXPONENT } from "../../common/speed.ts";
import { MEMORY_MIB, THEMES, type Setting } from "../../stores/settings.ts";

const DECAYS = [0.5, 0.7, 0.8, 0.85, 0.9, 0.93, 0.95, 0.97, 0.98, 0.99, 0.999];

const ALGORITHM_NOTES: Record<Algorithm, string> = {
  auto: "Picks tiles or hashlife, whichever is making more progress.",
  cells: "The plain set of live cells. It is the slowest.",
  tiles: "Blocks of bits, stepped with SIMD. Best for chaos.",
  hashlife: "Remembers the futures it has seen. Best for order, and for huge jumps.",
};

const inputOf = (event: Event): HTMLInputElement => event.target as HTMLInputElement;

function choice<Value extends string>(
  legend: string,
  values: readonly Value[],
  setting: Setting<Value>,
): TemplateResult {
  const option = (value: Value): TemplateResult =>
    html`<label>
      <input
        type="radio"
        name=${legend}
        .checked=${setting.get() === value}
        @change=${() => setting.set(value)}
      />
      <span>${value}</span>
    </label>`;
  return html`<fieldset class="field">
    <legend>${legend}</legend>
    <div class="segments">${values.map(option)}</div>
  </fieldset>`;
}

/** What is typed is rounded and held to the range. */
function wholeNumber(
  label: string,
  value: number | "",
  { least, most }: { least: number; most: number },
  set: (value: number) => void,
): TemplateResult {
  const change = (event: Event): void => {
    const input = inputOf(event);
    const typed = clamp(Math.round(input.valueAsNumber), least, most);
    input.value = String(Number.isNaN(typed) ? value : typed);
    if (!Number.isNaN(typed)) set(typed);
  };
  return html`<label class="field">
    <span>${label}</span>
    <input type="number" min=${least} max=${most} .value=${String(value)} @change=${change} />
  </label>`;
}

export function openSettings({ playback, settings, ui }: Stores<"playback" | "settings" | "ui">): void {
  const body = (): TemplateResult => {
    const decay = settings.heatDecay.get();
    const { speed } = playback;
    return html`<div class="stack">
      ${choice("Theme", THEMES, settings.theme)}
      <label class="check">
        <input
          type="checkbox"
          .checked=${settings.calm.get()}
          @change=${(event: Event) => settings.calm.set(inputOf(event).checked)}
        />
        Calm mode: blend generations, so that nothing flashes
      </label>
      <label class="field">
        <span>Heat trail: ${trailLength(decay)} generations</span>
        <input
          type="range"
          min="0"
          max=${DECAYS.length - 1}
          .value=${live(String(DECAYS.findLastIndex((stop) => stop <= decay)))}
          @input=${(event: Event) => settings.heatDecay.set(DECAYS[inputOf(event).valueAsNumber])}
        />
      </label>
      <h3 class="section-title">Engine</h3>
      ${choice("Algorithm", ALGORITHMS, settings.algorithm)}
      <p class="muted">${ALGORITHM_NOTES[settings.algorithm.get()]}</p>
      <div class="row">
        ${wholeNumber("Memory ceiling, MiB", settings.maxMemoryMiB.get(), MEMORY_MIB, settings.maxMemoryMiB.set)}
        ${wholeNumber(
          "Run in steps of 2^k, for k",
          speed.kind === "steps" ? speed.exponent : "",
          { least: 0, most: MAX_STEP_EXPONENT },
          (exponent) => playback.setSpeed({ kind: "steps", exponent }),
        )}
      </div>
      ${ui.slots.settings.map((section) => section())}
    </div>`;
  };
  ui.openDialog({ title: "Settings", body });
}
