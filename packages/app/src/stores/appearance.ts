import { lookOf, type Look } from "@farlife/engine";
import { computed, makeObservable } from "mobx";
import type { BoardStore } from "./board.ts";
import type { SettingsStore } from "./settings.ts";

/** The board's colours, which depend on its rule and on the theme. */
export class AppearanceStore {
  readonly #board: BoardStore;
  readonly #settings: SettingsStore;

  constructor(board: BoardStore, settings: SettingsStore) {
    this.#board = board;
    this.#settings = settings;
    makeObservable(this, { look: computed });
  }

  get look(): Look {
    return lookOf(this.#board.ruleData, this.#settings.dark);
  }
}
