export { checkPictureOptions, MOST_FPS, MOST_GIF_FRAMES, MOST_SIZE, toSize } from "./checks.ts";
export { annotationMarks, captionMarks, type Mark } from "./draw/marks.ts";
export { svgElementsOf } from "./draw/svg-marks.ts";
export { videoEncoder } from "./encode/video.ts";
export {
  isFilm,
  isVideo,
  PICTURE_FORMATS,
  type PictureFormat,
  type PictureOptions,
  type PlanOptions,
  type VideoFormat,
} from "./options.ts";
export { Path, type Shot } from "./path/path.ts";
export { keyShotsOf, trackOf, withRunOn } from "./path/script-path.ts";
export { infoWithShots, savedShotsOf, type SavedShot } from "./path/script-writer.ts";
export { planPicture, renderPicture, type Picture, type PicturePlan, type PreviewPicture } from "./plan.ts";
export {
  captionColour,
  densityColour,
  heatColour,
  lookOf,
  recoloured,
  THEME_NAMES,
  THEMES,
  type Look,
  type Rgb,
  type Theme,
  type ThemeName,
} from "./themes.ts";
export { parseFraction, parseStep } from "./path/timing.ts";
export { describeTimeLeft } from "./time-left.ts";
