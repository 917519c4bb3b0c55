/** What is chosen in the export dialog, and the engine's options that it comes to. */
import {
  isFilm,
  isVideo,
  parseStep,
  type Box,
  type Cell,
  type ColourBy,
  type PictureFormat,
  type PlanOptions,
  type ThemeName,
} from "@farlife/engine";
import { observable } from "mobx";
import type { Setting } from "../../stores/settings.ts";
import type { SavedLook } from "./saved-look.ts";

export type AreaName = "pattern" | "core" | "selection" | "view" | "ship";
export type CameraName = "stay" | "follow" | "fit" | "zoom-out" | "shots";
/** "auto" leaves it to the cells and the format. The others but "custom" are as the engine reads them. */
export type SizeName = "auto" | "1280x720" | "1920x1080" | "3840x2160" | "1080x1080" | "custom";

/** What the board offered when the dialog opened. */
export interface ExportSubject {
  readonly areas: Partial<Record<AreaName, "pattern" | "core" | Box>>;
  /** Where the followed signal is, or else a cell of the ship nearest to the middle of the view. */
  readonly ship: Cell | null;
  /** The live cell nearest to the middle of the view. */
  readonly middle: Cell | null;
  readonly hasScript: boolean;
  /** A film of such a script takes its colours from there. */
  readonly scriptHasTheme: boolean;
  readonly pageTheme: ThemeName;
  readonly heatDecay: number;
}

/** The choices that mean something only beside certain others. */
// oxfmt-ignore
type Optional =
  | "area" | "margin" | "cellSize" | "maxSize" | "frames" | "seconds" | "step" | "fps" | "caption" | "transparent"
  | "markObjects" | "route";

const setting = <Value>(value: Value): Setting<Value> => observable.box(value, { deep: false });

export class ExportChoices {
  readonly look: SavedLook;
  readonly format = setting<PictureFormat>("png");
  readonly area = setting<AreaName>("pattern");
  readonly camera = setting<CameraName>("stay");
  readonly size = setting<SizeName>("auto");
  readonly width = setting<number | null>(800);
  readonly height = setting<number | null>(600);
  readonly maxSize = setting<number | null>(null);
  readonly colourBy = setting<ColourBy | "plain">("plain");
  readonly heatmap = setting(false);
  readonly markObjects = setting(false);
  readonly route = setting(false);
  readonly caption = setting("");
  readonly frames = setting<number | null>(null);
  readonly seconds = setting<number | null>(null);
  readonly fps = setting<number | null>(null);
  /** As typed, such as "1/4" or "1e6". */
  readonly step = setting("");
  readonly endStep = setting("");

  constructor(look: SavedLook) {
    this.look = look;
  }

  /** It is a new array whenever any choice changes. */
  get snapshot(): unknown[] {
    const { look, ...rest } = this;
    return [...Object.values(look), ...Object.values(rest)].map((choice) =>
      (choice as Setting<unknown>).get(),
    );
  }

  /** A still has no choice of camera. */
  get move(): CameraName {
    return isFilm(this.format.get()) ? this.camera.get() : "stay";
  }

  /** A camera that keeps it all in view cannot do so for a fixed box, and a zoom that ended on one ship would not move. */
  offersArea(name: AreaName, { areas }: ExportSubject): boolean {
    if (this.move === "zoom-out" && name === "ship") return false;
    return this.move === "fit" ? typeof areas[name] === "string" : areas[name] !== undefined;
  }

  /** The dialog shows only those that apply. */
  get applies(): Record<Optional, boolean> {
    const { move } = this;
    const format = this.format.get();
    const hasOwnPace = isFilm(format) && move !== "shots";
    const countsFrames = format === "gif" && move === "stay";
    const hasArea = move !== "follow" && move !== "shots";
    const isAutoSize = this.size.get() === "auto";
    const fitsCells = isAutoSize && move === "stay" && !isVideo(format);
    return {
      area: hasArea,
      margin: hasArea,
      cellSize: fitsCells || move === "follow",
      maxSize: fitsCells,
      frames: countsFrames,
      seconds: hasOwnPace && !countsFrames,
      step: hasOwnPace,
      fps: isFilm(format),
      caption: move !== "shots",
      transparent: !isVideo(format),
      markObjects: !isFilm(format) && !isAutoSize,
      route: move === "follow",
    };
  }

  /** It throws if a step makes no sense. */
  optionsFor({ areas, ship, middle, pageTheme, scriptHasTheme, heatDecay }: ExportSubject): PlanOptions {
    const { look, applies, move } = this;
    const valueOf = <Value>(name: Optional, from: Setting<Value>): NonNullable<Value> | undefined =>
      (applies[name] && from.get()) || undefined;
    const stepOf = (from: Setting<string>, what: string): PlanOptions["step"] =>
      valueOf("step", from)?.trim() ? parseStep(from.get(), what) : undefined;
    const theme = look.theme.get();
    const size = this.size.get();
    const colourBy = this.colourBy.get();
    return {
      format: this.format.get(),
      area: applies.area ? areas[this.area.get()] : undefined,
      size:
        size === "custom"
          ? `${this.width.get() ?? 800}x${this.height.get() ?? 600}`
          : size === "auto"
            ? undefined
            : size,
      cellSize: valueOf("cellSize", look.cellSize) ?? "auto",
      maxSize: valueOf("maxSize", this.maxSize),
      margin: valueOf("margin", look.margin),
      theme: theme !== "page" ? theme : move === "shots" && scriptHasTheme ? undefined : pageTheme,
      colourBy: colourBy === "plain" ? undefined : colourBy,
      grid: look.grid.get() || undefined,
      transparent: valueOf("transparent", look.transparent),
      heatmap: this.heatmap.get(),
      heatDecay,
      caption: valueOf("caption", this.caption),
      markObjects: valueOf("markObjects", this.markObjects),
      route: valueOf("route", this.route),
      frames: valueOf("frames", this.frames),
      seconds: valueOf("seconds", this.seconds),
      fps: valueOf("fps", this.fps),
      step: stepOf(this.step, "the generations a frame"),
      endStep: stepOf(this.endStep, "the generations a frame by the end"),
      camera: move === "fit" ? "fit" : undefined,
      follow: move === "follow" ? ship! : undefined,
      zoomOut: move === "zoom-out" ? middle! : undefined,
      script: move === "shots",
      fromStart: true,
    };
  }
}
