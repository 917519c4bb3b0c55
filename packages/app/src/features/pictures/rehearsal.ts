/** Plays a film on the board before it is made. It is a side trip, so the user's own board stays as it was. */
import {
  captionColour,
  captionMarks,
  fillCodes,
  type Mark,
  type PlanOptions,
  type Size,
} from "@farlife/engine";
import { html, nothing } from "lit-html";
import { makeObservable, observableRef } from "mobx";
import type { Stores } from "../../app/app.ts";
import type { SideTrip } from "../../app/side-trips.ts";
import { chipButton } from "../../ui/controls.ts";
import { factsOf, showMarks } from "../../viewer/marks.ts";

type RehearsalStores = Stores<
  | "viewer"
  | "worker"
  | "board"
  | "camera"
  | "playback"
  | "tasks"
  | "trips"
  | "appearance"
  | "notices"
  | "commands"
  | "ui"
>;

interface RehearsedFilm {
  readonly options: PlanOptions;
  readonly size: Size;
  readonly onBack?: () => void;
}

export class Rehearsal {
  film: RehearsedFilm | null = null;
  readonly #stores: RehearsalStores;
  readonly #trip: SideTrip = { start: "copy", saved: false, onEnd: () => (this.film = null) };

  constructor(stores: RehearsalStores) {
    this.#stores = stores;
    makeObservable(this, { film: observableRef });
    const { board, appearance, tasks, commands, ui } = stores;
    const frame = Object.assign(document.createElement("div"), { className: "film-frame" });
    const marks = (): Mark[] => {
      const { caption } = board.extras.pictures ?? {};
      if (!caption) return [];
      const text = this.film?.options.script ? fillCodes(caption.text, factsOf(board)) : caption.text;
      return captionMarks(
        { ...caption, text },
        this.#shownSize,
        captionColour(appearance.look),
        appearance.look.dead,
      );
    };
    showMarks(frame, marks, () => appearance.look.dead);
    ui.add("overlay", () => {
      const { width, height } = this.#shownSize;
      frame.style.cssText = `width:${width}px;height:${height}px`;
      return this.film ? frame : nothing;
    });
    ui.add("context", () => this.#chip());
    commands.add({
      id: "rehearsal-back",
      title: "Go back from the film's preview",
      group: "File",
      keys: ["Escape"],
      menu: false,
      enabled: () => this.film !== null && tasks.shown.length === 0,
      run: () => this.#goBack(),
    });
  }

  /** The part of the screen that the film's frame covers. */
  get #shownSize(): Size {
    const screen = this.#stores.camera.size;
    const { width, height } = this.film?.size ?? screen;
    const scale = Math.min(screen.width / width, screen.height / height);
    return { width: width * scale, height: height * scale };
  }

  /** `onBack` is called if the user goes back by the chip or the key. */
  async begin(options: PlanOptions, onBack?: () => void): Promise<void> {
    const { trips, tasks, worker, camera, playback } = this.#stores;
    await trips.begin(this.#trip);
    try {
      const size = await tasks.run("Planning the film", (task) =>
        worker.pictures.rehearse(task, options, camera.size),
      );
      if (trips.current !== this.#trip) return;
      this.film = { options, size, onBack };
      // The film has the camera, so whoever takes that has seen enough.
      camera.lock(() => trips.current === this.#trip && void trips.end());
      playback.play();
    } catch (error) {
      await this.end();
      throw error;
    }
  }

  async end(): Promise<void> {
    const { trips } = this.#stores;
    if (trips.current === this.#trip) await trips.end();
  }

  async #goBack(): Promise<void> {
    const onBack = this.film?.onBack;
    await this.end();
    onBack?.();
  }

  #chip(): unknown {
    const { film } = this;
    if (!film) return nothing;
    const stores = this.#stores;
    return html`<div class="chip" data-testid="rehearsal">
      <span role="status"
        >${stores.board.extras.pictures?.isOver ? "The end of the film" : "A preview of the film"}</span
      >
      ${chipButton(stores, "Again", () => this.begin(film.options, film.onBack))}
      ${chipButton(stores, "Back", () => this.#goBack())}
    </div>`;
  }
}
