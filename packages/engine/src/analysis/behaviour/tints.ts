import type { ColourBy } from "../../raster/colours.ts";
import type { PixelWindow } from "../../raster/draw.ts";
import { BehaviourDrawer, QUICK, THOROUGH, type BoardToClass } from "./behaviour.ts";

/** What is needed of a `Universe`. */
export interface BoardToTint extends BoardToClass {
  drawAges(
    window: PixelWindow,
    options: { patient?: boolean; signal?: AbortSignal },
  ): Promise<Uint8Array<ArrayBuffer> | null>;
}

/** Draws the tints (see raster/colours.ts) of one picture after another, for the page and for export alike. */
export class Tints {
  readonly by: ColourBy;
  /** False if a patient look at the last picture could have told more. */
  isFinal = true;
  readonly #isPatient: boolean;
  #behaviour: BehaviourDrawer | undefined;

  /** `patient` looks much harder before it settles for less, and never gives up by the clock. */
  constructor(by: ColourBy, { patient = false }: { patient?: boolean } = {}) {
    this.by = by;
    this.#isPatient = patient;
  }

  /**
   * A tint for each pixel that `drawPattern` lights for a live cell, or null if there is too much in view.
   * One picture must be finished before the next is begun.
   */
  async draw(
    board: BoardToTint,
    window: PixelWindow,
    signal?: AbortSignal,
    patient: boolean = this.#isPatient,
  ): Promise<Uint8Array<ArrayBuffer> | null> {
    if (this.by === "age") return board.drawAges(window, { patient, signal });
    this.#behaviour ??= new BehaviourDrawer();
    const result = await this.#behaviour.draw(board, window, patient ? THOROUGH : QUICK, signal);
    this.isFinal = patient || (result?.isFinal ?? false);
    return result?.tints ?? null;
  }

  /** Frees its memory. It can still draw. */
  dispose(): void {
    this.#behaviour?.dispose();
    this.#behaviour = undefined;
  }
}
