/** The part of an export's look that is remembered between visits. */
import { THEME_NAMES, type ThemeName } from "@farlife/engine";
import type { Setting, SettingsStore } from "../../stores/settings.ts";

export interface NumberRange {
  readonly least: number;
  readonly most: number;
}

export const CELL_SIZES: NumberRange = { least: 1, most: 256 };
export const MARGINS: NumberRange = { least: 0, most: 10_000 };

/** A null number is left to the engine. */
export interface SavedLook {
  readonly theme: Setting<ThemeName | "page">;
  readonly cellSize: Setting<number | null>;
  readonly margin: Setting<number | null>;
  readonly grid: Setting<boolean>;
  readonly transparent: Setting<boolean>;
}

const isWithin = (value: unknown, { least, most }: NumberRange): boolean =>
  value === null || (Number.isInteger(value) && (value as number) >= least && (value as number) <= most);

export function defineLook(settings: SettingsStore): SavedLook {
  const isTheme = (value: unknown): boolean => value === "page" || THEME_NAMES.includes(value as ThemeName);
  return {
    theme: settings.define<ThemeName | "page">("export.theme", "page", isTheme),
    cellSize: settings.define<number | null>("export.cellSize", null, (value) => isWithin(value, CELL_SIZES)),
    margin: settings.define<number | null>("export.margin", 2, (value) => isWithin(value, MARGINS)),
    grid: settings.defineFlag("export.grid", false),
    transparent: settings.defineFlag("export.transparent", false),
  };
}
