export {
  densityColour,
  heatColour,
  THEME_NAMES,
  THEMES,
  type Rgb,
  type Theme,
  type ThemeName,
} from "./themes.ts";
