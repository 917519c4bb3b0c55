import { FarlifeError, type Box, type PictureOptions } from "@farlife/engine";
import { makeObservable, observable, observableRef, reaction, runInAction } from "mobx";
import type { App } from "../../app/app.ts";
import { explain, isAbort, sentence } from "../../common/errors.ts";
import type { Setting } from "../../stores/settings.ts";
import type { TaskId } from "../../common/messages.ts";
import type { Look } from "./choices.ts";
import type { PictureService, Preview } from "./worker.ts";

export type AreaName = "pattern" | "core" | "selection" | "view" | "ship";

/** Long enough for the next digit of a number to be typed. */
const PREVIEW_DELAY_MS = 120;
/** A grid is lost if the browser has to shrink it, so that preview is made to fit its frame. */
const [PREVIEW_SIDE, GRID_PREVIEW_SIDE] = [720, 320];

/** One visit to the export dialog: its choices, and a preview that follows them. */
export class ExportStore {
  readonly look: Look;
  /** The areas that can be chosen now. */
  readonly areas: Partial<Record<AreaName, "pattern" | "core" | Box>>;
  readonly format: Setting<"png" | "gif"> = observable.box<"png" | "gif">("png");
  readonly area: Setting<AreaName>;
  readonly heatmap: Setting<boolean>;
  readonly maxSize: Setting<number | null> = observable.box<number | null>(null);
  readonly frames: Setting<number | null> = observable.box<number | null>(null);
  preview: (Preview & { readonly url: string }) | null = null;
  /** Why there is no preview, or why the last export failed. */
  problem: string | null = null;
  /** The preview is out of date. */
  stale = true;
  exporting = false;
  readonly #app: App;
  readonly #tasks = new Set<TaskId>();
  readonly #stopWatching: () => void;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(app: App, look: Look, areas: ExportStore["areas"], area: AreaName) {
    this.#app = app;
    this.look = look;
    this.areas = areas;
    this.area = observable.box(area);
    this.heatmap = observable.box(app.settings.heatmap.get());
    makeObservable(this, {
      preview: observableRef,
      problem: observable,
      stale: observable,
      exporting: observable,
    });
    const { stamp } = app.board;
    this.#stopWatching = reaction(
      () => [this.#options, app.board.revision, app.board.generation] as const,
      // The areas were measured on the board that the dialog opened on.
      ([options]) =>
        stamp && !app.board.isCurrent(stamp, "board") ? app.ui.closeDialog() : this.#askForPreview(options),
      { fireImmediately: true },
    );
  }

  get #options(): PictureOptions {
    const { theme, cellSize, margin, grid, transparent } = this.look;
    const chosenTheme = theme.get();
    const pageTheme = this.#app.settings.dark || this.#app.appearance.look.states ? "dark" : "light";
    return {
      format: this.format.get(),
      area: this.areas[this.area.get()],
      theme: chosenTheme === "page" ? pageTheme : chosenTheme,
      cellSize: cellSize.get() ?? "auto",
      margin: margin.get() ?? 0,
      grid: grid.get(),
      transparent: transparent.get(),
      heatmap: this.heatmap.get(),
      heatDecay: this.#app.settings.heatDecay.get(),
      maxSize: this.maxSize.get() ?? undefined,
      frames: (this.format.get() === "gif" && this.frames.get()) || undefined,
    };
  }

  get canExport(): boolean {
    return !this.exporting && (this.stale || (this.preview !== null && !this.preview.isTooLarge));
  }

  download(): Promise<void> {
    const { files } = this.#app;
    const format = this.format.get();
    return this.#export(async (drawn) => {
      const { bytes, generation } = await drawn;
      files.download(bytes, `${files.nameAt(generation)}.${format}`);
    });
  }

  copy(): Promise<void> {
    return this.#export(async (drawn) => {
      // Safari allows the write only during the click, so it gets a promise of the picture.
      const blob = drawn.then(({ bytes }) => new Blob([bytes], { type: "image/png" }));
      try {
        await navigator.clipboard.write([new ClipboardItem({ "image/png": blob })]);
      } catch {
        await blob;
        throw new FarlifeError(
          "unsupported",
          "the browser did not allow copying; download the picture instead",
        );
      }
      this.#app.notices.show(
        "Picture copied. To reopen it as cells, download it: the clipboard keeps only pixels.",
      );
    });
  }

  /** Stops all work, and lets the preview go. */
  close(): void {
    this.#stopWatching();
    this.#cancel();
    this.#show(null, null);
  }

  async #export(deliver: (drawn: ReturnType<PictureService["render"]>) => Promise<void>): Promise<void> {
    const { worker, notices, ui } = this.#app;
    const options = this.#options;
    this.exporting = true;
    try {
      const picture = this.#run("Drawing the picture", (task) => worker.pictures.render(task, options));
      await deliver(picture);
      ui.closeDialog();
      for (const line of (await picture).warnings) notices.show(sentence(line), { kind: "warning" });
    } catch (error) {
      if (!isAbort(error)) this.problem = explain(error);
    } finally {
      this.exporting = false;
    }
  }

  #run<Result>(title: string, work: (task: TaskId) => Promise<Result>): Promise<Result> {
    return this.#app.tasks.run(title, (task) => {
      this.#tasks.add(task);
      return work(task).then((result) => {
        // Quick work can finish before it hears that it was cancelled.
        if (!this.#tasks.delete(task)) throw new DOMException("Cancelled.", "AbortError");
        return result;
      });
    });
  }

  #cancel(): void {
    clearTimeout(this.#timer);
    for (const task of this.#tasks) this.#app.tasks.end(task);
    this.#tasks.clear();
  }

  #askForPreview(options: PictureOptions): void {
    this.#cancel();
    this.stale = true;
    const side = options.grid ? GRID_PREVIEW_SIDE : PREVIEW_SIDE;
    const draw = (): Promise<void> =>
      this.#run("Drawing the preview", (task) => this.#app.worker.pictures.preview(task, options, side)).then(
        (preview) => this.#show(preview, null),
        (error) => void (isAbort(error) || this.#show(null, explain(error))),
      );
    this.#timer = setTimeout(draw, this.preview ? PREVIEW_DELAY_MS : 0);
  }

  #show(preview: Preview | null, problem: string | null): void {
    if (this.preview) URL.revokeObjectURL(this.preview.url);
    const type = `image/${this.format.get()}`;
    runInAction(() => {
      this.preview = preview && { ...preview, url: URL.createObjectURL(new Blob([preview.bytes], { type })) };
      this.problem = problem;
      this.stale = false;
    });
  }
}
