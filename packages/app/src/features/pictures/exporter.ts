/** Exports from the page. It outlives the dialog, so that neither a change of choices nor closing it loses an export. */
import {
  FarlifeError,
  isFilm,
  mayHaveScript,
  viewerScriptOf,
  type Cell,
  type PlanOptions,
  type VideoFormat,
} from "@farlife/engine";
import { makeObservable, observable, observableRef, reaction, runInAction, when } from "mobx";
import type { Stores } from "../../app/app.ts";
import { writeClipboard } from "../../common/clipboard.ts";
import { explain, isAbort, sentence } from "../../common/errors.ts";
import { followed } from "../follow/followed.ts";
import { selection } from "../selection/store.ts";
import { ExportChoices, type AreaName, type ExportSubject } from "./choices.ts";
import { exportDialog, type DialogModel } from "./dialog.ts";
import { openKeyShots } from "./key-shots.ts";
import { PreviewStore } from "./preview-store.ts";
import { Rehearsal } from "./rehearsal.ts";
import type { SavedLook } from "./saved-look.ts";
import type { Exported } from "./worker.ts";

// oxfmt-ignore
export type PictureStores = Stores<
  | "viewer" | "worker" | "board" | "camera" | "playback" | "tasks" | "trips" | "settings" | "appearance" | "files"
  | "notices" | "commands" | "ui"
>;

const TYPES = {
  png: "image/png",
  svg: "image/svg+xml",
  gif: "image/gif",
  mp4: "video/mp4",
  webm: "video/webm",
};

export class Exporter {
  readonly choices: ExportChoices;
  /** Null until the browser has been asked. */
  videoFormats: readonly VideoFormat[] | null = null;
  isBusy = false;
  readonly #stores: PictureStores;
  readonly #rehearsal: Rehearsal;
  /** The board that the choices were made for. Those that depend on it start afresh with another. */
  #origin: number | undefined;

  constructor(stores: PictureStores, look: SavedLook) {
    this.#stores = stores;
    this.choices = new ExportChoices(look);
    this.#rehearsal = new Rehearsal(stores);
    makeObservable(this, { videoFormats: observableRef, isBusy: observable });
  }

  /** Without `area`, it starts on the selection, else the followed ship, else the whole pattern. */
  open(kind: "picture" | "film", area?: AreaName): Promise<void> {
    return this.#stores.ui.whenReady(this.#measure(kind), ({ subject, isVast }) => {
      runInAction(() => this.#chooseFirst(kind, area, subject, isVast));
      this.#showDialog(subject, isVast);
    });
  }

  async #measure(kind: "picture" | "film"): Promise<{ subject: ExportSubject; isVast: boolean }> {
    const { worker, board, playback } = this.#stores;
    await this.#rehearsal.end();
    playback.pause();
    const asking = this.#askForVideoFormats();
    const generation = await worker.pictures.rest();
    // The view and the followed ship's box are those of the last frame, so that has to be the board's own.
    await when(() => board.generation >= generation);
    const [subject, isVast] = await Promise.all([
      this.#findSubject(),
      worker.pictures.isPlainTooLarge().catch(() => false),
      kind === "film" && asking,
    ]);
    return { subject, isVast };
  }

  async #askForVideoFormats(): Promise<void> {
    // WebKitGTK 2.50 crashes if it is asked about encoders before its media framework has started, as this makes it.
    document.createElement("video").canPlayType("video/webm");
    // The answer may have been empty only because a download failed.
    if (!this.videoFormats?.length)
      this.videoFormats = await this.#stores.worker.pictures.videoFormats().catch(() => []);
  }

  async #findSubject(): Promise<ExportSubject> {
    const { worker, board, camera, settings, appearance } = this.#stores;
    const centre: Cell = [camera.value.x, camera.value.y];
    const script = viewerScriptOf(board.info);
    const ship = followed(this.#stores)?.ship?.box;
    return {
      areas: {
        pattern: "pattern",
        core: "core",
        selection: selection.box ?? undefined,
        view: camera.visibleBox,
        ship,
      },
      ship: ship ? centre : await worker.pictures.shipNear(centre).catch(() => null),
      middle: await worker.pictures.liveCellNear(centre),
      hasScript: mayHaveScript(board.info),
      scriptHasTheme: script.theme !== undefined || script.waypoints.some(({ theme }) => theme),
      pageTheme: settings.dark || appearance.look.states ? "dark" : "light",
      heatDecay: settings.heatDecay.get(),
    };
  }

  #chooseFirst(
    kind: "picture" | "film",
    area: AreaName | undefined,
    subject: ExportSubject,
    isVast: boolean,
  ): void {
    const { choices } = this;
    const { board, settings } = this.#stores;
    const { areas } = subject;
    const wanted = area ?? (areas.selection ? "selection" : areas.ship ? "ship" : "pattern");
    choices.area.set(wanted === "pattern" && isVast ? "core" : wanted);
    choices.heatmap.set(settings.heatmap.get());
    choices.colourBy.set(board.picture?.colouring?.by ?? "plain");
    if (isFilm(choices.format.get()) !== (kind === "film"))
      choices.format.set(kind === "film" ? (this.videoFormats![0] ?? "gif") : "png");
    if (this.#origin !== board.stamp?.origin) {
      this.#origin = board.stamp?.origin;
      for (const text of [choices.caption, choices.step, choices.endStep]) text.set("");
      for (const number of [choices.maxSize, choices.frames]) number.set(null);
      if (kind === "picture") choices.size.set("auto");
      choices.markObjects.set(false);
      choices.camera.set("stay");
    }
    const isOffered = {
      follow: subject.ship,
      "zoom-out": subject.middle,
      stay: true,
      fit: true,
      shots: true,
    };
    if (!isOffered[choices.camera.get()]) choices.camera.set("stay");
    if (kind === "film" && choices.camera.get() === "stay") {
      if (areas.ship && subject.ship) choices.camera.set("follow");
      else if (viewerScriptOf(board.info).waypoints.length > 1) choices.camera.set("shots");
    }
  }

  #showDialog(subject: ExportSubject, isVast: boolean): void {
    const { board, ui, notices } = this.#stores;
    const { choices } = this;
    const options = (): PlanOptions => {
      if (choices.move === "shots" && !subject.hasScript)
        throw new FarlifeError("input", "there are no key shots yet");
      return choices.optionsFor(subject);
    };
    const previews = new PreviewStore(this.#stores, options);
    const attempt = (work: () => unknown) => (): void => void notices.attempt(work);
    const model: DialogModel = {
      choices,
      subject,
      previews,
      isVast,
      exporter: this,
      download: attempt(() => this.#download(options(), dialog)),
      copy: attempt(() => this.#copy(options(), dialog)),
      rehearse: attempt(() => {
        const chosen = options();
        ui.closeDialog();
        return this.#rehearsal.begin(chosen, () => this.#showDialog(subject, isVast));
      }),
      editShots: attempt(() => this.#editShots()),
    };
    const { stamp } = board;
    const stops = [
      () => previews.close(),
      // The subject was measured on the board that the dialog opened on.
      when(
        () => stamp !== null && !board.isCurrent(stamp, "board"),
        () => ui.closeDialog(),
      ),
      // One click must give a picture, so a core that is itself too large is fitted to a screen.
      when(
        () => previews.preview !== null,
        () => isVast && previews.preview!.isTooLarge && choices.size.set("1920x1080"),
      ),
      reaction(
        () => choices.move,
        (move) => {
          previews.share = move === "stay" ? 0 : 0.5;
          if (!choices.offersArea(choices.area.get(), subject)) choices.area.set("pattern");
        },
        { fireImmediately: true },
      ),
    ];
    const dialog = { ...exportDialog(model), onClose: () => stops.forEach((stop) => stop()) };
    ui.openDialog(dialog);
  }

  #editShots(): void {
    const stores = this.#stores;
    const { choices } = this;
    stores.ui.closeDialog();
    openKeyShots(stores, {
      play: () =>
        this.#rehearsal.begin({ format: "webm", script: true, fromStart: true, size: stores.camera.size }),
      export: () => {
        stores.ui.closePanel();
        this.#origin = stores.board.stamp?.origin;
        choices.camera.set("shots");
        return this.open("film");
      },
    });
  }

  #download(options: PlanOptions, dialog: unknown): Promise<void> {
    const { files, board } = this.#stores;
    const format = options.format!;
    // The board may be another by the time that a long film is done.
    const name = `${files.nameAt(options.script ? 0n : board.generation)}.${format}`;
    return this.#export(options, dialog, async (drawing) =>
      files.download(new Blob([(await drawing).file], { type: TYPES[format] }), name),
    );
  }

  #copy(options: PlanOptions, dialog: unknown): Promise<void> {
    return this.#export(options, dialog, async (drawing) => {
      if (
        !(await writeClipboard(
          drawing.then(({ file }) => file),
          "image/png",
        ))
      )
        throw new FarlifeError(
          "unsupported",
          "the browser did not allow copying; download the picture instead",
        );
      this.#stores.notices.show(
        "Picture copied. To reopen it as cells, download it: the clipboard keeps only pixels.",
      );
    });
  }

  /** It goes on with the options that it was given, whatever happens in `dialog`, which it closes if nothing has. */
  async #export(
    options: PlanOptions,
    dialog: unknown,
    deliver: (drawing: Promise<Exported>) => Promise<void>,
  ): Promise<void> {
    const { worker, tasks, notices, ui } = this.#stores;
    if (this.isBusy) return;
    const what = isFilm(options.format) ? "film" : "picture";
    let isChanged = false;
    const stopWatching = reaction(
      () => this.choices.snapshot,
      () => (isChanged = true),
    );
    this.isBusy = true;
    try {
      const drawing = tasks.run(`Drawing the ${what}`, (task) => worker.pictures.render(task, options));
      await deliver(drawing);
      if (isChanged) notices.show(`The ${what} has the choices that it was started with.`, { scope: "page" });
      else if (ui.dialog === dialog) ui.closeDialog();
      for (const line of (await drawing).warnings) notices.show(sentence(line), { kind: "warning" });
    } catch (error) {
      if (isAbort(error)) notices.show(`The ${what} was cancelled, and no file was made.`, { scope: "page" });
      else notices.show(`The ${what} could not be made. ${explain(error)}`, { kind: "error", scope: "page" });
    } finally {
      stopWatching();
      this.isBusy = false;
    }
  }
}
