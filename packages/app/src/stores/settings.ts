import { ALGORITHMS, DEFAULT_HEAT_DECAY, type Algorithm } from "@farlife/engine";
import { action, observable, runInAction } from "mobx";
import { DEFAULT_SPEED, isSpeed, type Speed } from "../common/speed.ts";
import { createSetting, type OpenSetting } from "./setting.ts";

export type { Setting } from "./setting.ts";

export const THEMES = ["system", "dark", "light"] as const;
export const MEMORY_MIB = { least: 16, most: 4096 };
const HEAT_DECAY = { least: 0.5, most: 0.999 };

type Check = (value: unknown) => boolean;

const oneOf =
  (choices: readonly unknown[]): Check =>
  (value) =>
    choices.includes(value);
const between =
  ({ least, most }: { least: number; most: number }): Check =>
  (value) =>
    typeof value === "number" && value >= least && value <= most;

/** Follows a media query. */
function preference(query: string): { get(): boolean } {
  const media = matchMedia(query);
  const matches = observable.box(media.matches);
  media.addEventListener(
    "change",
    action(() => matches.set(media.matches)),
  );
  return matches;
}

/** The user's choices. Their keys are stored, so a key never changes its meaning. */
export class SettingsStore {
  readonly #all = observable.map<string, { setting: OpenSetting<unknown>; isValid: Check }>(
    {},
    { deep: false },
  );
  /** Saved values of settings that are defined later, by code that loads late. */
  readonly #waiting = new Map<string, unknown>();
  readonly #systemDark = preference("(prefers-color-scheme: dark)");
  readonly #reducedMotion = preference("(prefers-reduced-motion: reduce)");

  readonly theme = this.define<(typeof THEMES)[number]>("theme", "system", oneOf(THEMES));
  readonly grid = this.defineFlag("grid", true);
  readonly heatmap = this.defineFlag("heatmap", false);
  readonly heatDecay = this.define<number>("heatDecay", DEFAULT_HEAT_DECAY, between(HEAT_DECAY));
  readonly calm = this.defineFlag("calm", false);
  readonly logGraph = this.defineFlag("logGraph", false);
  readonly algorithm = this.define<Algorithm>("algorithm", "auto", oneOf(ALGORITHMS));
  readonly maxMemoryMiB = this.define("maxMemoryMiB", 1024, between(MEMORY_MIB));
  readonly speed = this.define<Speed>("speed", DEFAULT_SPEED, isSpeed);

  /** The theme in force. */
  get dark(): boolean {
    const theme = this.theme.get();
    return theme === "system" ? this.#systemDark.get() : theme === "dark";
  }

  get reducedMotion(): boolean {
    return this.#reducedMotion.get() || this.calm.get();
  }

  /** Adds a setting, whose values must survive JSON. `isValid` guards against damaged storage. */
  define<Value>(key: string, initial: Value, isValid: Check): OpenSetting<Value> {
    const saved = this.#waiting.get(key);
    const setting = createSetting(saved !== undefined && isValid(saved) ? (saved as Value) : initial);
    runInAction(() => this.#all.set(key, { setting, isValid }));
    return setting;
  }

  defineFlag(key: string, initial: boolean): OpenSetting<boolean> {
    return this.define(key, initial, (value) => typeof value === "boolean");
  }

  toJSON(): Record<string, unknown> {
    const defined = [...this.#all].map(([key, { setting }]) => [key, setting.chosen()]);
    return Object.fromEntries([...this.#waiting, ...defined]);
  }

  /** Takes what is valid from a saved `toJSON()`. */
  restore(saved: unknown): void {
    if (typeof saved !== "object" || saved === null) return;
    runInAction(() => {
      for (const [key, value] of Object.entries(saved)) {
        const entry = this.#all.get(key);
        if (!entry) this.#waiting.set(key, value);
        else if (entry.isValid(value)) entry.setting.set(value);
      }
    });
  }
}
