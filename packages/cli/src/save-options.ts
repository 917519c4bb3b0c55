import type { PictureOptions } from "@farlife/engine";

// oxfmt-ignore
export const PICTURE_KEYS = [
  "area", "size", "cellSize", "maxSize", "margin",
  "theme", "colourBy", "heatmap", "grid", "transparent", "caption", "markObjects", "follow", "route", "script",
  "frames", "seconds", "fps", "step", "endStep", "camera", "zoomOut",
] as const;

export interface SaveOptions extends Pick<PictureOptions, (typeof PICTURE_KEYS)[number]> {
  readonly output?: string;
  readonly json?: boolean;
}

export const asksToSave = (options: SaveOptions): boolean =>
  options.output !== undefined || PICTURE_KEYS.some((key) => options[key] !== undefined);
