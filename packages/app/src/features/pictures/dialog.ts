/** The export dialog: a live preview beside the choices that shape it. */
import "./pictures.css";
import {
  isFilm,
  isVideo,
  MOST_FPS,
  MOST_GIF_FRAMES,
  MOST_SIZE,
  type ThemeName,
  type VideoFormat,
} from "@farlife/engine";
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { Clapperboard, Copy, Download, Play } from "lucide";
import { runInAction } from "mobx";
import { sentence } from "../../common/errors.ts";
import { counted, shortNumber } from "../../common/numbers.ts";
import type { Dialog } from "../../stores/ui.ts";
import { icon } from "../../ui/controls.ts";
import type { AreaName, CameraName, ExportChoices, SizeName, ExportSubject } from "./choices.ts";
import { amount, choice, toggle, words } from "./fields.ts";
import type { PreviewStore } from "./preview-store.ts";
import { CELL_SIZES, MARGINS } from "./saved-look.ts";
import type { Preview } from "./worker.ts";

export interface DialogModel {
  readonly choices: ExportChoices;
  readonly subject: ExportSubject;
  readonly previews: PreviewStore;
  /** The whole pattern is too large to draw at one pixel a cell. */
  readonly isVast: boolean;
  readonly exporter: { readonly isBusy: boolean; readonly videoFormats: readonly VideoFormat[] | null };
  download(): void;
  copy(): void;
  rehearse(): void;
  editShots(): void;
}

const VIDEO_NAMES = { mp4: "MP4 video", webm: "WebM video" };
const CAMERAS: Record<CameraName, string> = {
  stay: "Stay on the area",
  follow: "Follow this ship",
  fit: "Keep it all in view",
  "zoom-out": "Zoom out from here",
  shots: "Key shots",
};
const AREAS: Record<AreaName, string> = {
  pattern: "Whole pattern",
  core: "Core, without escaped ships",
  selection: "Selection",
  view: "Current view",
  ship: "Followed ship",
};
const SIZES: Record<SizeName, string> = {
  auto: "Automatic",
  "1280x720": "1280 × 720",
  "1920x1080": "1920 × 1080",
  "3840x2160": "3840 × 2160",
  "1080x1080": "1080 × 1080",
  custom: "Another…",
};
const THEMES: Record<ThemeName | "page", string> = {
  page: "As the page",
  dark: "Dark",
  light: "Light",
  mono: "White on black",
  print: "Black on white",
};
const TINTS = { plain: "Plain", behaviour: "By behaviour", age: "By age" };
const SIDES = { least: 1, most: MOST_SIZE.side };
const SECONDS = { least: 0.1, most: 3600, isWhole: false } as const;
/** The longest side that a picture too large to draw is offered at. */
const SCALED_SIDE = { still: 4096, film: 1024 };
/** A pattern that is wider than this in cells is mostly specks once it fits a screen. */
const WIDE_CELLS = 4000n;

function describeScale(zoom: number): string | false {
  const cells =
    zoom > -50
      ? BigInt(Math.round(2 ** -zoom))
      : BigInt(Math.round(2 ** (50 - (zoom % 1)))) << BigInt(Math.floor(-zoom) - 50);
  return cells > 1n && `1 pixel for ${shortNumber(cells)} cells across`;
}

function describeFilm({ frames, fps, loops, generations }: Preview): string[] {
  const { first, last } = generations;
  return [
    `${counted(frames, "frame")}${loops ? ", a seamless loop" : ""}`,
    `${Number((frames / fps).toFixed(1))} s`,
    ...(loops ? [] : [`generations ${shortNumber(first)} to ${shortNumber(last)}`]),
  ];
}

/** Ways out of a picture that is too large to draw, or to read. */
function offers({ choices, isVast }: DialogModel, { isTooLarge, width, height }: Preview): unknown {
  const isStill = !isFilm(choices.format.get());
  const area = choices.area.get();
  const side = SCALED_SIDE[isStill ? "still" : "film"];
  const showWhole = (): void =>
    runInAction(() => {
      choices.area.set("pattern");
      if (choices.size.get() === "auto") choices.size.set("1920x1080");
      choices.markObjects.set(true);
    });
  const isSparse = isVast || (area === "pattern" && (width > WIDE_CELLS || height > WIDE_CELLS));
  const isMarked = area === "pattern" && choices.applies.markObjects && choices.markObjects.get();
  const offersWhole = isStill && isSparse && !isMarked && (area === "core" || area === "pattern");
  return html`${isTooLarge ? html`<p class="error-text">That is too large to draw.</p>` : nothing}
    ${isVast && area === "core" && isStill ? html`<p class="muted">The whole pattern is too large for one pixel a cell, so this is its core.</p>` : nothing}
    <div class="button-row">
      ${offersWhole ? html`<button type="button" class="button" @click=${showWhole}>Show it all, with far objects marked</button>` : nothing}
      ${isTooLarge && choices.applies.maxSize ? html`<button type="button" class="button" @click=${() => choices.maxSize.set(side)}>Scale down to fit ${side} pixels</button>` : nothing}
    </div>`;
}

function facts(model: DialogModel): unknown {
  const { preview, stale, problem } = model.previews;
  // Having only just chosen key shots is no mistake.
  if (model.choices.move === "shots" && !model.subject.hasScript)
    return html`<p class="muted">${problem}</p>`;
  if (problem) return html`<p class="error-text">${problem}</p>`;
  if (!preview) return stale ? html`<p class="muted">Drawing the preview…</p>` : nothing;
  const { width, height, zoom, isDetail, warnings } = preview;
  const notes = [
    ...(isFilm(model.choices.format.get()) ? describeFilm(preview) : [describeScale(zoom)]),
    isDetail && "the preview shows a part, close up",
  ].filter(Boolean);
  return html`<p>
      <strong data-testid="picture-size">${shortNumber(width)} × ${shortNumber(height)} pixels</strong>
      <span class="muted">${notes.map((note) => ` · ${note}`)}</span>
    </p>
    ${offers(model, preview)} ${warnings.map((line) => html`<p class="muted">${sentence(line)}</p>`)}`;
}

/** Pixels are smoothed only where the browser has to drop some. */
function sharpen(event: Event): void {
  const image = event.target as HTMLImageElement;
  image.classList.toggle("sharp", image.naturalWidth <= image.width && image.naturalHeight <= image.height);
}

function result(model: DialogModel): TemplateResult {
  const { previews } = model;
  const { preview } = previews;
  const scrub = (event: Event): void =>
    void (previews.share = (event.target as HTMLInputElement).valueAsNumber);
  return html`<div class="export-result">
    <div class="export-preview" aria-busy=${previews.stale}>
      ${preview ? html`<img @load=${sharpen} src=${preview.url} alt="Preview of the picture" />` : nothing}
    </div>
    ${
      preview?.format === "png" && preview.frames > 1
        ? html`<input
            type="range"
            aria-label="Moment to preview"
            min="0"
            max="1"
            step="0.01"
            .value=${live(String(previews.share))}
            @input=${scrub}
          />`
        : nothing
    }
    <div class="export-facts" role="status">${facts(model)}</div>
  </div>`;
}

function fields({ choices, subject, exporter, editShots }: DialogModel): TemplateResult {
  const { look, applies, move } = choices;
  const format = choices.format.get();
  const videos = Object.fromEntries((exporter.videoFormats ?? []).map((name) => [name, VIDEO_NAMES[name]]));
  const hasTarget = (camera: CameraName): boolean =>
    camera === "follow" ? subject.ship !== null : camera !== "zoom-out" || subject.middle !== null;
  const isZoom = move === "zoom-out" && choices.step.get() === "";
  const rates = { least: 1, most: isVideo(format) ? MOST_FPS.video : MOST_FPS.gif };
  const only = (isShown: boolean, field: () => unknown): unknown => (isShown ? field() : nothing);
  return html`<div class="two-columns export-choices">
    ${choice("Format", choices.format, { png: "PNG", svg: "SVG", gif: "Animated GIF", ...videos })}
    ${choice("Picture size", choices.size, SIZES)}
    ${only(choices.size.get() === "custom", () => [amount("Width, pixels", choices.width, SIDES, "800"), amount("Height, pixels", choices.height, SIDES, "600")])}
    ${only(isFilm(format), () => choice("Camera", choices.camera, CAMERAS, { isOffered: hasTarget, isWide: true }))}
    ${only(move === "shots", () => html`<button type="button" class="button export-wide" @click=${editShots}>${icon(Clapperboard)} Set key shots on the board…</button>`)}
    ${only(applies.area, () => choice("Area", choices.area, AREAS, { isOffered: (area) => choices.offersArea(area, subject), isWide: true }))}
    ${only(applies.step, () => [words("Generations a frame", choices.step, isZoom ? "Slow" : "1"), words("Easing to", choices.endStep, isZoom ? "Fast" : "The same")])}
    ${only(applies.frames, () => amount("Frames", choices.frames, { least: 1, most: MOST_GIF_FRAMES }, "One period"))}
    ${only(applies.seconds, () => amount("Seconds", choices.seconds, SECONDS, isVideo(format) ? "10" : "5"))}
    ${only(applies.fps, () => amount("Frame rate", choices.fps, rates, isVideo(format) ? "30" : "Auto"))}
    ${choice("Colours", look.theme, THEMES)} ${choice("Live cells", choices.colourBy, TINTS)}
    ${only(applies.cellSize, () => amount("Cell size, pixels", look.cellSize, CELL_SIZES, "Auto"))}
    ${only(applies.margin, () => amount("Margin, cells", look.margin, MARGINS, "0"))}
    ${only(applies.maxSize, () => amount("Longest side, pixels", choices.maxSize, { ...SIDES, least: 16 }, "No limit"))}
    ${only(applies.caption, () => words("Caption", choices.caption, "None", true))}
    <div class="export-wide export-toggles">
      ${toggle("Grid", look.grid)} ${toggle("Heatmap", choices.heatmap)}
      ${only(applies.transparent, () => toggle("Transparent", look.transparent))}
      ${only(applies.markObjects, () => toggle("Mark small objects", choices.markObjects))}
      ${only(applies.route, () => toggle("Route", choices.route))}
    </div>
  </div>`;
}

function body(model: DialogModel): TemplateResult {
  const { choices, previews, exporter } = model;
  const format = choices.format.get();
  const canDraw = previews.stale || (previews.problem === null && !previews.preview?.isTooLarge);
  const canExport = canDraw && !exporter.isBusy;
  const submit = (event: Event): void => {
    event.preventDefault();
    model.download();
  };
  return html`<form class="export" @submit=${submit}>
    ${result(model)} ${fields(model)}
    <div class="actions">
      ${format === "png" ? html`<button type="button" class="button" ?disabled=${!canExport} @click=${model.copy}>${icon(Copy)} Copy</button>` : nothing}
      ${isFilm(format) ? html`<button type="button" class="button" ?disabled=${!canDraw} @click=${model.rehearse}>${icon(Play)} Play on the board</button>` : nothing}
      <button class="button primary" autofocus ?disabled=${!canExport}>
        ${icon(Download)} ${exporter.isBusy ? "Drawing…" : "Download"}
      </button>
    </div>
  </form>`;
}

export const exportDialog = (model: DialogModel): Dialog => ({
  title: "Export a picture or a film",
  wide: true,
  body: () => body(model),
});
