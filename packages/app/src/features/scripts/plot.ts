/** A script's plot, as lines over two plain axes. */
import { html, nothing, svg } from "lit-html";
import type { Plot } from "./messages.ts";

const WIDTH = 440;
const HEIGHT = 190;
const MARGIN = { left: 52, right: 22, top: 8, bottom: 22 };
const ABOUT_TICKS = 4;

interface Axis {
  readonly ticks: readonly number[];
  /** In the picture's units. */
  place(value: number): number;
}

function axisOver(lists: readonly Float64Array[], from: number, to: number): Axis | null {
  let least = Infinity;
  let most = -Infinity;
  for (const value of lists.flatMap((list) => [...list].filter(Number.isFinite))) {
    least = Math.min(least, value);
    most = Math.max(most, value);
  }
  if (least === most) {
    const spare = Math.max(1, Math.abs(most) / 100);
    least -= spare;
    most += spare;
  }
  if (!Number.isFinite(most - least)) return null;
  const rough = (most - least) / (ABOUT_TICKS + 1);
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * ([1, 2, 5].find((multiple) => multiple * unit >= rough) ?? 10);
  const first = Math.ceil(least / step);
  const ticks = Array.from({ length: ABOUT_TICKS + 2 }, (_, index) => (first + index) * step);
  return {
    ticks: ticks.filter((tick) => tick <= most),
    place: (value) => from + ((value - least) / (most - least)) * (to - from),
  };
}

function labelOf(value: number): string {
  const rounded = Number(value.toPrecision(7));
  return Math.abs(rounded) >= 1e6 ? rounded.toExponential().replace("+", "") : String(rounded);
}

/** A value that is not a number leaves a gap. */
function pathOf(xs: Float64Array, ys: Float64Array, across: Axis, up: Axis): string {
  const isPoint = (index: number): boolean => Number.isFinite(xs[index]) && Number.isFinite(ys[index]);
  const step = (y: number, index: number): string => {
    if (!isPoint(index)) return "";
    const point = `${across.place(xs[index]).toFixed(1)} ${up.place(y).toFixed(1)}`;
    return isPoint(index - 1) ? `L${point}` : `M${point}h0`;
  };
  return Array.from(ys, step).join("");
}

export function plotView({ x, series }: Plot): unknown {
  const across = axisOver([x], MARGIN.left, WIDTH - MARGIN.right);
  const up = axisOver(
    series.map(({ values }) => values),
    HEIGHT - MARGIN.bottom,
    MARGIN.top,
  );
  if (!across || !up) return html`<p class="muted">There is nothing to plot.</p>`;
  const names = series.map(({ name }) => name);
  return html`<figure class="script-plot">
    <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="A plot of ${names.join(", ") || "numbers"}">
      ${up.ticks.map(
        (tick) => svg`<path class="rule" d="M${MARGIN.left} ${up.place(tick)}H${WIDTH - MARGIN.right}"></path>
          <text x=${MARGIN.left - 6} y=${up.place(tick) + 4} text-anchor="end">${labelOf(tick)}</text>`,
      )}
      ${across.ticks.map(
        (tick) =>
          svg`<text x=${across.place(tick)} y=${HEIGHT - 4} text-anchor="middle">${labelOf(tick)}</text>`,
      )}
      ${series.map(({ values }, index) => svg`<path data-series=${index} d=${pathOf(x, values, across, up)}></path>`)}
    </svg>
    <figcaption>
      ${names.map((name, index) => (name ? html`<span data-series=${index}>${name}</span>` : nothing))}
    </figcaption>
  </figure>`;
}
