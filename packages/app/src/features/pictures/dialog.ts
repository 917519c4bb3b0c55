/** The export dialog: a live preview beside the choices that shape it. */
import "./pictures.css";
import type { ThemeName } from "@farlife/engine";
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { Copy, Download } from "lucide";
import type { App } from "../../app/app.ts";
import { sentence } from "../../common/errors.ts";
import { counted, shortNumber } from "../../common/numbers.ts";
import type { Setting } from "../../stores/settings.ts";
import { icon } from "../../ui/controls.ts";
import { followed } from "../analysis/follow.ts";
import { selection } from "../selection/store.ts";
import { isWithin, RANGES, type Look, type Range } from "./choices.ts";
import { ExportStore, type AreaName } from "./export-store.ts";

const FORMATS = { png: "PNG", gif: "Animated GIF" };
const AREAS: Record<AreaName, string> = {
  pattern: "Whole pattern",
  core: "Core, without escaped ships",
  selection: "Selection",
  view: "Current view",
  ship: "Followed ship",
};
const THEMES: Record<ThemeName | "page", string> = {
  page: "Same as the page",
  dark: "Dark",
  light: "Light",
  mono: "White on black",
  print: "Black on white",
};
/** The longest side that a picture too large to draw is offered at. */
const SCALED_SIDE = { png: 4096, gif: 1024 };

function choice<Value extends string>(
  label: string,
  setting: Setting<Value>,
  names: Record<Value, string>,
  isOffered: (value: Value) => boolean = () => true,
): TemplateResult {
  const choose = (event: Event): void => setting.set((event.target as HTMLSelectElement).value as Value);
  const option = (value: Value): TemplateResult =>
    html`<option value=${value} .selected=${value === setting.get()} ?disabled=${!isOffered(value)}>
      ${names[value]}
    </option>`;
  return html`<label class="field export-wide">
    <span>${label}</span>
    <select @change=${choose}>
      ${(Object.keys(names) as Value[]).map(option)}
    </select>
  </label>`;
}

/** A number that may be left blank. While what is typed is out of range, the last good value stands. */
function amount(label: string, setting: Setting<number | null>, range: Range, blank: string): TemplateResult {
  const type = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const value = input.value === "" ? null : input.valueAsNumber;
    if (isWithin(value, range)) setting.set(value);
  };
  return html`<label class="field">
    <span>${label}</span>
    <input
      type="number"
      inputmode="numeric"
      min=${range.least}
      max=${range.most}
      placeholder=${blank}
      .value=${String(setting.get() ?? "")}
      @input=${type}
    />
  </label>`;
}

function toggle(label: string, setting: Setting<boolean>): TemplateResult {
  return html`<label class="check">
    <input type="checkbox" .checked=${live(setting.get())} @change=${() => setting.set(!setting.get())} />
    ${label}
  </label>`;
}

function facts({ preview, stale, format: chosen, maxSize }: ExportStore): TemplateResult | typeof nothing {
  if (!preview) return stale ? html`<p class="muted">Drawing the preview…</p>` : nothing;
  const { width, height, scale, frames, loops, isTooLarge, isDetail, warnings } = preview;
  const format = chosen.get();
  const notes = [
    format === "gif" && `${counted(BigInt(frames), "frame")}${loops ? ", a seamless loop" : ""}`,
    scale > 0 && `1 pixel for ${shortNumber(1n << BigInt(scale))} cells across`,
    isDetail && "the preview shows a part, close up",
  ].filter(Boolean);
  const side = SCALED_SIDE[format];
  return html`<p>
      <strong data-testid="picture-size">${shortNumber(width)} × ${shortNumber(height)} pixels</strong>
      <span class="muted">${notes.map((note) => ` · ${note}`)}</span>
    </p>
    ${
      isTooLarge
        ? html`<p class="error-text">That is too large to draw.</p>
            <button type="button" class="button" @click=${() => maxSize.set(side)}>
              Scale down to fit ${side} pixels
            </button>`
        : nothing
    }
    ${warnings.map((line) => html`<p class="muted">${sentence(line)}</p>`)}`;
}

/** Pixels are smoothed only where the browser has to drop some. */
function sharpen(event: Event): void {
  const image = event.target as HTMLImageElement;
  image.classList.toggle("sharp", image.naturalWidth <= image.width && image.naturalHeight <= image.height);
}

function body(store: ExportStore): TemplateResult {
  const { look, preview, problem } = store;
  const isGif = store.format.get() === "gif";
  const submit = (event: Event): void => {
    event.preventDefault();
    void store.download();
  };
  return html`<form class="export" @submit=${submit}>
    <div class="export-result">
      <div class="export-preview" aria-busy=${store.stale}>
        ${preview ? html`<img @load=${sharpen} src=${preview.url} alt="Preview of the picture" />` : nothing}
      </div>
      <div class="export-facts" role="status">
        ${facts(store)} ${problem ? html`<p class="error-text">${problem}</p>` : nothing}
      </div>
    </div>
    <div class="export-choices">
      ${choice("Format", store.format, FORMATS)}
      ${choice("Area", store.area, AREAS, (area) => store.areas[area] !== undefined)}
      ${choice("Colours", look.theme, THEMES)}
      ${amount("Cell size, pixels", look.cellSize, RANGES.cellSize, "Auto")}
      ${amount("Margin, cells", look.margin, RANGES.margin, "0")}
      ${amount("Longest side, pixels", store.maxSize, RANGES.maxSize, "No limit")}
      ${isGif ? amount("Frames", store.frames, RANGES.frames, "One period") : nothing}
      <div class="export-wide export-toggles">
        ${toggle("Grid", look.grid)} ${toggle("Heatmap", store.heatmap)}
        ${toggle("Transparent", look.transparent)}
      </div>
    </div>
    <div class="actions">
      ${
        isGif
          ? nothing
          : html`<button
              type="button"
              class="button"
              ?disabled=${!store.canExport}
              @click=${() => store.copy()}
            >
              ${icon(Copy)} Copy
            </button>`
      }
      <button class="button primary" autofocus ?disabled=${!store.canExport}>
        ${icon(Download)} ${store.exporting ? "Drawing…" : "Download"}
      </button>
    </div>
  </form>`;
}

/** Without `area`, it starts on the selection, else the followed ship, else the whole pattern. */
export function openExportDialog(app: App, look: Look, area?: AreaName): void {
  const areas: ExportStore["areas"] = {
    pattern: "pattern",
    core: "core",
    selection: selection.box ?? undefined,
    view: app.camera.visibleBox,
    ship: followed(app)?.ship?.box,
  };
  const first = area ?? (areas.selection ? "selection" : areas.ship ? "ship" : "pattern");
  const store = new ExportStore(app, look, areas, first);
  app.ui.openDialog({
    title: "Export a picture",
    wide: true,
    body: () => body(store),
    onClose: () => store.close(),
  });
}
