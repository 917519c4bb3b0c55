import { lookOf, recoloured, type Look, type ScriptColours } from "@farlife/engine";
import { computed, makeObservable, observableRef } from "mobx";
import type { BoardStore } from "./board.ts";
import type { SettingsStore } from "./settings.ts";

/** The board's colours, which depend on its rule and on the theme. */
export class AppearanceStore {
  /** Those that the board's viewer script sets. */
  scriptColours: ScriptColours | undefined = undefined;
  readonly #board: BoardStore;
  readonly #settings: SettingsStore;

  constructor(board: BoardStore, settings: SettingsStore) {
    this.#board = board;
    this.#settings = settings;
    makeObservable(this, { scriptColours: observableRef, look: computed });
  }

  get look(): Look {
    return recoloured(lookOf(this.#board.ruleData, this.#settings.dark), this.scriptColours);
  }
}
