import { action, makeObservable, observable } from "mobx";
import { CLOSE_ZOOM, HOME, zoomCamera } from "./camera.ts";
import { BoardStore } from "./stores/board.ts";
import { CameraStore } from "./stores/camera.ts";
import { CommandStore } from "./stores/commands.ts";
import { EngineStore } from "./stores/engine.ts";
import { FileStore } from "./stores/files.ts";
import { NoticeStore } from "./stores/notices.ts";
import { PlaybackStore } from "./stores/playback.ts";
import { SettingsStore } from "./stores/settings.ts";
import { TaskStore } from "./stores/tasks.ts";
import { ToolStore, type BoardPoint } from "./stores/tools.ts";
import { UiStore } from "./stores/ui.ts";
import type { Rewrite } from "./worker/messages.ts";

/** `served` says that the server has a board for the page. True means that the hook opened a board itself. */
export type StartHook = (served: boolean) => Promise<boolean>;

/** The page's stores, which every feature is handed. They hold figures and ids; the cells are in the worker. */
export class App {
  readonly engine = new EngineStore();
  readonly worker = this.engine.services;
  readonly settings = new SettingsStore();
  readonly notices = new NoticeStore();
  readonly ui = new UiStore();
  readonly board = new BoardStore();
  readonly commands = new CommandStore(this.notices);
  readonly tasks = new TaskStore(this.worker);
  readonly playback = new PlaybackStore(this.worker, this.tasks, this.settings.speed);
  readonly camera = new CameraStore(this.settings);
  readonly tools = new ToolStore(this.camera, this.board);
  readonly files: FileStore = new FileStore(this);
  readonly startHooks: StartHook[] = [];
  /** The first board is in place. */
  started = false;

  constructor() {
    makeObservable(this, { started: observable, markStarted: action });
  }

  onStart(hook: StartHook): void {
    this.startHooks.push(hook);
  }

  markStarted(): void {
    this.started = true;
  }

  /** Frames the whole pattern. */
  async fit({ animate = true }: { animate?: boolean } = {}): Promise<void> {
    const extent = await this.worker.board.extent();
    if (extent) this.camera.fit(extent, { animate });
    else this.camera.set(HOME);
  }

  /** Goes back or forth in the history, and looks for the pattern if that leaves it out of sight. */
  async rewrite(how: Rewrite): Promise<void> {
    const { outOfSight } = await this.worker.board.rewrite(how);
    if (outOfSight && !this.camera.locked) await this.fit({ animate: false });
  }

  /** Flies down to the live cell nearest a point. */
  async dive(point: BoardPoint): Promise<void> {
    const cell = await this.worker.board.nearestCell([point.x, point.y]);
    const zoom = Math.max(CLOSE_ZOOM - 1.5, Math.floor(this.camera.value.zoom) + 1);
    const zoomed = zoomCamera(this.camera.view, zoom, { x: point.screenX, y: point.screenY });
    this.camera.flyTo(cell ? { x: cell[0], y: cell[1], fx: 0.5, fy: 0.5, zoom: zoomed.zoom } : zoomed);
  }
}
