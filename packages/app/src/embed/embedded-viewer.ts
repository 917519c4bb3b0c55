import { FarlifeError, mayHaveScript } from "@farlife/engine";
import { autorun, makeObservable, observable, reaction, when, type IObservableValue } from "mobx";
import {
  LEAST_TOLERANCE,
  toCell,
  toleranceOf,
  type Camera,
  type ScreenPoint,
  type Size,
} from "../common/camera.ts";
import { explain, isAbort, sentence } from "../common/errors.ts";
import { Queue } from "../common/queue.ts";
import { AutoFit } from "../features/analysis/auto-fit.ts";
import { followed } from "../features/follow/followed.ts";
import { FOLLOW_TOLERANCE_PIXELS, isOver, type Target } from "../features/follow/target.ts";
import { DEFAULT_SPEED } from "../common/speed.ts";
import type { EngineStore } from "../stores/engine.ts";
import { createSetting } from "../stores/setting.ts";
import type { Directions } from "../viewer/directions.ts";
import { Director } from "../viewer/director.ts";
import { Viewer } from "../viewer/viewer.ts";
import type { AuthorChoices } from "./attributes.ts";
import { download } from "./download.ts";

const MAX_MEMORY_MIB = 256;
const NOTE_MS = { info: 2500, other: 12_000 };

const NO_ENGINE =
  "The engine cannot run here. It needs WebAssembly with SIMD, and a page whose security policy allows that and its worker.";

/** As `explain`, with the element's way to give a missing rule file. */
const explainWithAdvice = (error: unknown): string =>
  explain(error) +
  (error instanceof FarlifeError && error.missingRule ? " Its text goes after the pattern's." : "");

const prefersStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** One element's viewer, from the opening of its pattern until it is replaced or removed. */
export class EmbeddedViewer extends Viewer {
  isOpen = false;
  /** Why there is nothing to show. */
  fault: string | null = null;
  /** A passing message. */
  note: string | null = null;
  /** It runs whenever it is seen. */
  playing = false;
  /** What could not be put on the clipboard, for the reader to copy by hand. */
  textToCopy: string | null = null;
  readonly director: Director<AuthorChoices>;
  readonly #isSeen: IObservableValue<boolean>;
  readonly #script = observable.box<Directions>({}, { deep: false });
  readonly #autoFit = new AutoFit(this);
  readonly #closed = new AbortController();
  #noteTimer: ReturnType<typeof setTimeout> | undefined;
  /** Puts the pattern in the worker, and gives the warnings. */
  #load: (() => Promise<string[]>) | undefined;
  /** Where the camera was put, which it leaves only when somebody moves it. */
  #homeCamera: Camera | null = null;
  /** Steps and resets. */
  readonly #moves = new Queue();

  constructor(engine: EngineStore, choices: () => AuthorChoices) {
    const display = { density: devicePixelRatio, inSoftware: false };
    const isSeen = observable.box(false);
    super(engine, {
      speed: createSetting(DEFAULT_SPEED),
      get reducedMotion() {
        return prefersStillness();
      },
      get options() {
        const isOutOfSight = !isSeen.get();
        return {
          algorithm: "auto",
          maxMemoryMiB: MAX_MEMORY_MIB,
          heatDecay: null,
          display,
          isOutOfSight,
        } as const;
      },
      notify: (text) => this.tell(text, NOTE_MS.other),
    });
    this.#isSeen = isSeen;
    this.director = new Director(this, () => this.#script.get(), choices);
    makeObservable(this, {
      isOpen: observable,
      fault: observable,
      note: observable,
      playing: observable,
      textToCopy: observable,
    });
    this.own(
      () => this.#closed.abort(),
      () => clearTimeout(this.#noteTimer),
      when(
        () => engine.failed,
        () => (this.fault = NO_ENGINE),
      ),
      autorun(() => {
        const target = this.followed;
        if (!target || !isOver(target)) return;
        this.camera.release();
        if (target.state === "ended") this.tell(`${target.farewell}.`);
      }),
    );
    this.#runWhileSeen();
  }

  #runWhileSeen(): void {
    const { playback } = this;
    this.own(
      reaction(
        () => this.playing && this.isSeen,
        (shouldRun) => {
          if (shouldRun) playback.play();
          else if (playback.running) playback.pause();
        },
      ),
      // The worker stops by itself, at a script's STOP or when it fails.
      reaction(
        () => playback.running,
        (running) => {
          if (!running && this.isSeen) this.playing = false;
        },
      ),
    );
  }

  /** Any of it is on the screen, in a tab that shows. */
  get isSeen(): boolean {
    return this.#isSeen.get();
  }

  set isSeen(isSeen: boolean) {
    this.#isSeen.set(isSeen);
  }

  get directions(): AuthorChoices {
    return this.director.directions;
  }

  get followed(): Target | null {
    return followed(this);
  }

  async open(source: string | { src: string }, rule?: string): Promise<void> {
    try {
      if (typeof source === "string" && source.trim() === "")
        throw new FarlifeError(
          "input",
          "there is no pattern: give one as the element's text, or in “pattern” or “src”",
        );
      const input = typeof source === "string" ? source : await download(source.src, this.#closed.signal);
      this.#load = () => this.tasks.run("Opening", (task) => this.worker.source.open(task, input, rule));
      const warnings = await this.#load();
      this.start({ backups: false });
      await this.caughtUp();
      const { info } = this.board;
      if (mayHaveScript(info)) this.#script.set((await import("./script.ts")).viewerScriptOf(info));
      await this.#home();
      await this.caughtUp();
      if (warnings.length > 0) this.tell(warnings.map(sentence).join(" "), NOTE_MS.other);
    } catch (error) {
      this.fault ??= isAbort(error)
        ? "The engine stopped while opening the pattern."
        : explainWithAdvice(error);
      throw isAbort(error) ? new FarlifeError("unsupported", this.fault) : error;
    }
    this.isOpen = true;
    this.#obeyDirections();
  }

  /** Now, and whenever an attribute changes. */
  #obeyDirections(): void {
    const steer = (): void => void this.attempt(() => this.#steer());
    steer();
    this.own(
      reaction(
        () => `${this.directions.follow} ${this.directions.followedCell}`,
        () => {
          this.camera.release();
          steer();
        },
      ),
      reaction(
        () => this.directions.zoom,
        (zoom) => zoom && this.camera.zoomTo(Math.log2(zoom)),
      ),
      reaction(
        () => this.director.startsItself,
        (startsItself) => startsItself && this.setPlaying(true),
        { fireImmediately: true },
      ),
    );
  }

  resize(size: Size): void {
    const { camera } = this;
    if (size.width === camera.size.width && size.height === camera.size.height) return;
    camera.resize(size);
    if (camera.value === this.#homeCamera && !camera.locked) void this.attempt(() => this.#home());
  }

  tell(text: string | null, milliseconds = NOTE_MS.info): void {
    this.note = text;
    clearTimeout(this.#noteTimer);
    this.#noteTimer = setTimeout(() => (this.note = null), milliseconds);
  }

  setPlaying(playing: boolean): void {
    this.playing = playing;
    if (!playing) this.playback.pause();
  }

  advance(generations: bigint): Promise<void> {
    return this.#inTurn(() => this.playback.goBy(generations));
  }

  /** It does not wait for a long jump, but cancels it. */
  reset(): Promise<void> {
    this.playback.pause();
    return this.#inTurn(async () => {
      await this.worker.board.rewrite("reset");
      await this.worker.board.forgetHistory();
      await this.#home();
      void this.attempt(() => this.#steer());
    });
  }

  async text(): Promise<string> {
    await this.#moves.drained;
    return this.tasks.run("Writing", () => this.worker.share.text());
  }

  async followAt(point: ScreenPoint): Promise<void> {
    const { camera, board, worker } = this;
    const { x, y } = toCell(camera.view, point);
    const tolerance = toleranceOf(camera.value, FOLLOW_TOLERANCE_PIXELS);
    const arrival = { animate: !this.reducedMotion, closeIn: camera.value.zoom < 0 };
    const id = await worker.follow.pick({ cell: [x, y], generation: board.generation, tolerance }, arrival);
    // A click on nothing may only be giving the viewer the focus, so what is being followed stays in view.
    if (id !== null) this.#hold(id);
  }

  /** Goes round the ships. False if there are none. */
  async followNext(): Promise<boolean> {
    const arrival = {
      animate: !this.reducedMotion,
      closeIn: !this.directions.zoom && this.camera.value.zoom < 1,
    };
    const id = await this.tasks.run("Looking for ships", (task) => this.worker.follow.next(task, 1, arrival));
    if (id !== null) this.#hold(id);
    return id !== null;
  }

  /** Only the first restart is ridden out, since this may be the pattern that stops the worker. */
  protected override recover(): void {
    if (!this.isOpen) return;
    const { playing } = this;
    const { generation } = this.board;
    const isFirst = this.engine.restarts === 1;
    this.camera.release();
    void this.attempt(async () => {
      await this.#inTurn(async () => {
        await this.#load!();
        await (isFirst ? this.playback.goTo(generation) : this.#home());
      });
      if (!isFirst)
        return this.tell("The engine stopped, so the pattern is back at its start.", NOTE_MS.other);
      this.playing = playing;
      await this.#steer();
    });
  }

  async #home(): Promise<void> {
    await this.director.home();
    this.#homeCamera = this.camera.value;
  }

  #hold(id: number): void {
    this.camera.lock(() => void this.attempt(() => this.worker.follow.stop(id)));
  }

  /** False if the page's author named no ship, or there is none at their cell. */
  async #followNamedShip(): Promise<boolean> {
    const { followedCell: cell } = this.directions;
    if (!cell) return false;
    const aim = { cell, generation: this.board.timeline.start, tolerance: LEAST_TOLERANCE };
    const id = await this.worker.follow.pick(
      aim,
      { animate: false, closeIn: !this.directions.zoom },
      "thorough",
    );
    if (id !== null) this.#hold(id);
    return id !== null;
  }

  async #steer(): Promise<void> {
    const { follow, autofit } = this.directions;
    if (this.director.isSteering) return;
    if (follow && ((await this.#followNamedShip()) || (await this.followNext()))) return;
    if ((follow || autofit) && !this.#autoFit.isOn) await this.#autoFit.toggle();
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    this.playing = false;
    return this.#moves.add(() => work().then(() => this.caughtUp()));
  }
}
