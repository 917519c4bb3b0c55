import { lookOf, type Look } from "@farlife/engine";
import { action, computed, makeObservable, observable, when } from "mobx";
import { CLOSE_ZOOM, zoomCamera, type ScreenPoint } from "./camera.ts";
import type { Scope, Stamp } from "./stamp.ts";
import { CommandStore } from "./stores/commands.ts";
import { EngineStore } from "./stores/engine.ts";
import { FileStore } from "./stores/files.ts";
import { NoticeStore, type NoticeOptions } from "./stores/notices.ts";
import { ScriptStore } from "./stores/script.ts";
import { SettingsStore } from "./stores/settings.ts";
import { ToolStore } from "./stores/tools.ts";
import { UiStore } from "./stores/ui.ts";
import { Viewer, type Surroundings } from "./viewer/viewer.ts";
import type { NoticeKind } from "./worker/messages.ts";
import type { Services } from "./worker/services.ts";

/** `served` says that the server has a board for the page. True means that the hook opened a board itself. */
export type StartHook = (served: boolean) => Promise<boolean>;

const NO_ENGINE =
  "The engine cannot run in this browser, or keeps stopping. Farlife needs WebAssembly with SIMD. Reload to try again.";

const startWorker = (): Worker =>
  new Worker(new URL("./worker/main.ts", import.meta.url), { type: "module" });

const surroundingsOf = (settings: SettingsStore, notices: NoticeStore, ui: UiStore): Surroundings => ({
  speed: settings.speed,
  get reducedMotion() {
    return settings.reducedMotion;
  },
  get options() {
    return {
      algorithm: settings.algorithm.get(),
      maxMemoryMiB: settings.maxMemoryMiB.get(),
      heatDecay: settings.heatmap.get() ? settings.heatDecay.get() : null,
      display: ui.display,
    };
  },
  notify: (text, kind) => notices.show(text, { kind }),
});

/** The page: a viewer, and the stores that make it an editor. Every feature is handed it. */
export class App extends Viewer<Services> {
  readonly settings: SettingsStore;
  readonly notices: NoticeStore;
  readonly ui: UiStore;
  readonly commands: CommandStore;
  readonly tools = new ToolStore(this.camera, this.board);
  readonly files: FileStore = new FileStore(this);
  readonly #script = new ScriptStore(this);
  readonly startHooks: StartHook[] = [];
  /** The first board is in place. */
  started = false;

  constructor(settings = new SettingsStore(), notices = new NoticeStore(), ui = new UiStore()) {
    // Only secure contexts have locks.
    super(new EngineStore(startWorker, { usesLock: isSecureContext }), surroundingsOf(settings, notices, ui));
    this.settings = settings;
    this.notices = notices;
    this.ui = ui;
    this.commands = new CommandStore(notices);
    makeObservable(this, { started: observable, look: computed, markStarted: action });
    notices.speakOf({
      stamp: () => this.#settledStamp(),
      isCurrent: (stamp, scope) => this.board.isCurrent(stamp, scope),
    });
    when(
      () => this.engine.failed,
      () => ui.setFault(NO_ENGINE),
    );
  }

  get look(): Look {
    return lookOf(this.board.ruleData, this.settings.dark);
  }

  onStart(hook: StartHook): void {
    this.startHooks.push(hook);
  }

  markStarted(): void {
    this.started = true;
  }

  /** Shows a board that has just been opened: the whole of it, or as the script in its comments asks. */
  async present(): Promise<void> {
    await this.fit({ animate: false });
    await this.#script.present();
  }

  /** Flies down to the live cell nearest a point. */
  async dive(point: { x: bigint; y: bigint; screenX: number; screenY: number }): Promise<void> {
    const cell = await this.worker.dive.nearestCell([point.x, point.y]);
    const zoom = Math.max(CLOSE_ZOOM - 1.5, Math.floor(this.camera.value.zoom) + 1);
    const anchor: ScreenPoint = { x: point.screenX, y: point.screenY };
    const zoomed = zoomCamera(this.camera.view, zoom, anchor);
    this.camera.flyTo(cell ? { x: cell[0], y: cell[1], fx: 0.5, fy: 0.5, zoom: zoomed.zoom } : zoomed);
  }

  /** What is said while the page starts speaks of the board that it ends up with. */
  async #settledStamp(): Promise<Stamp> {
    if (!this.started) await when(() => this.started);
    const stamp = await this.worker.board.stamp();
    await when(() => this.board.stamp?.session === stamp.session);
    return stamp;
  }

  /** A notice that speaks of the board, and so goes when the board leaves `scope`. */
  showAboutBoard(
    text: string,
    options: NoticeOptions,
    scope: Scope = "board",
    stamp = this.board.stamp!,
  ): void {
    this.notices.show(text, { ...options, scope, holds: () => this.board.isCurrent(stamp, scope) });
  }

  /** Tells of the change that has just been made, with an Undo. The notice goes once Undo would mean another change. */
  async offerUndo(text: string, kind: NoticeKind = "info"): Promise<void> {
    const stamp = await this.worker.board.stamp();
    const run = async (): Promise<void> => {
      if (await this.worker.board.isCurrent(stamp, "change")) await this.rewrite("undo");
    };
    this.showAboutBoard(text, { kind, action: { label: "Undo", run } }, "change", stamp);
  }
}
