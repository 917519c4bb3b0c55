import { observable, reaction, runInAction, untracked, when } from "mobx";
import { CLOSE_ZOOM, HOME, zoomCamera } from "../common/camera.ts";
import { explain, isAbort } from "../common/errors.ts";
import type { Speed } from "../common/speed.ts";
import { BoardStore } from "../stores/board.ts";
import { CameraStore } from "../stores/camera.ts";
import type { Client, EngineStore } from "../stores/engine.ts";
import { PlaybackStore } from "../stores/playback.ts";
import type { OpenSetting } from "../stores/setting.ts";
import { TaskStore } from "../stores/tasks.ts";
import { Flag, sleep } from "../common/flag.ts";
import type { Backup, EngineOptions, Frame, NoticeKind, Rewrite } from "../common/messages.ts";
import type { RemoteServices } from "../worker/remote.ts";
import { WorkerChannel } from "./worker-channel.ts";

/** A hidden tab gets no animation frames, but its figures still move on, slowly. */
const HIDDEN_FRAME_MS = 1000;
const BACKUP_RETRY_MS = 1000;

/** What a viewer needs of the page or element that it is part of. The getters may read observables. */
export interface Surroundings {
  readonly speed: OpenSetting<Speed>;
  readonly reducedMotion: boolean;
  readonly options: EngineOptions;
  notify(text: string, kind: NoticeKind): void;
}

/**
 * One board in a worker, with its camera and playback. Orders go down and frames come up; the stores hold figures
 * and the latest picture, never cells.
 */
export class Viewer {
  readonly engine: EngineStore;
  readonly worker: RemoteServices;
  readonly board = new BoardStore();
  readonly tasks: TaskStore;
  readonly playback: PlaybackStore;
  readonly camera: CameraStore;
  readonly #surroundings: Surroundings;
  readonly #client: Client;
  readonly #disposers: (() => void)[] = [];
  /** The last good board, for a fresh worker to go on from. */
  #backup: Backup | null = null;
  readonly #frameWanted = new Flag();
  /** Goes up whenever a frame that was due may never come. */
  readonly #losses = observable.box(0);
  readonly #resendings = observable.box(0);
  #isDisposed = false;

  constructor(engine: EngineStore, surroundings: Surroundings) {
    const channel = new WorkerChannel();
    this.engine = engine;
    this.#surroundings = surroundings;
    this.worker = channel.services;
    const tasks = new TaskStore(this.worker);
    this.tasks = tasks;
    this.playback = new PlaybackStore(this.worker, tasks, surroundings.speed);
    this.camera = new CameraStore(surroundings);
    this.#client = {
      get hasTask() {
        return tasks.shown.length > 0;
      },
      connect: () => {
        const port = channel.connect();
        if (this.#backup)
          this.worker.board
            .restore(this.#backup)
            .catch((error: unknown) => isAbort(error) || engine.restart());
        return port;
      },
      disconnect: () => {
        channel.disconnect();
        this.#noteLoss();
      },
    };
    engine.attach(this.#client);
  }

  get reducedMotion(): boolean {
    return this.#surroundings.reducedMotion;
  }

  /** Begins to send the camera and the options, and to take frames. A board that is never edited needs no backups. */
  start({ backups = true }: { backups?: boolean } = {}): void {
    const { engine, worker, camera } = this;
    const surroundings = this.#surroundings;
    this.own(
      reaction(
        () => engine.restarts,
        () => this.recover(),
      ),
    );
    this.keepSending(
      () => surroundings.options,
      () => worker.board.configure(surroundings.options),
    );
    this.keepSending(
      () => camera.moves,
      () => worker.board.setView(camera.view, camera.moves, camera.lockId),
    );
    void this.#takeFrames();
    if (backups) void this.#takeBackups();
  }

  /** Frees the board and all that the worker holds for it. Calls that are under way are cancelled. */
  dispose(): void {
    if (this.#isDisposed) return;
    this.#isDisposed = true;
    for (const dispose of this.#disposers.splice(0)) dispose();
    this.camera.dispose();
    void this.attempt(() => this.worker.streams.close());
    this.engine.detach(this.#client);
  }

  /** Has `dispose` call these. */
  own(...disposers: (() => void)[]): void {
    if (this.#isDisposed) for (const dispose of disposers) dispose();
    else this.#disposers.push(...disposers);
  }

  /** Sends an order now, whenever what `watch` reads changes, and to each new worker or side trip. */
  keepSending(watch: () => unknown, order: () => Promise<void>): void {
    const send = (): void => void this.attempt(() => untracked(order));
    this.own(
      reaction(() => [watch(), this.engine.restarts, this.#resendings.get()], send, {
        fireImmediately: true,
      }),
    );
  }

  /** Repeats the orders of `keepSending`, for a board that has not had them. */
  resendOrders(): void {
    this.#resendings.set(this.#resendings.get() + 1);
  }

  /** Runs `work`, and tells of its failure. Being cancelled is no failure. */
  async attempt(work: () => unknown): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!isAbort(error)) this.#surroundings.notify(explain(error), "error");
    }
  }

  /** Waits until the stores show the outcome of all orders so far. It does not wait for an animation frame. */
  async caughtUp(): Promise<void> {
    const losses = this.#losses.get();
    const { session, frames } = await this.worker.board.stamp();
    const isShown = (): boolean => this.board.stamp?.session === session && this.board.stamp.frames >= frames;
    this.#frameWanted.raise();
    await when(() => isShown() || this.#losses.get() !== losses);
    if (!isShown()) throw new DOMException("The frame was lost.", "AbortError");
  }

  /** Frames the whole pattern. */
  async fit({ animate = true }: { animate?: boolean } = {}): Promise<void> {
    // The frame that tells of a new rule may be yet to come.
    const [extent, hex] = await Promise.all([this.worker.board.extent(), this.worker.board.isHexagonal()]);
    this.camera.setHex(hex);
    if (extent) this.camera.fit(extent, { animate });
    else this.camera.set(HOME);
  }

  /** Flies down to the live cell nearest a point. */
  async dive(point: { x: bigint; y: bigint; screenX: number; screenY: number }): Promise<void> {
    const { camera, worker } = this;
    const cell = await worker.dive.nearestCell([point.x, point.y]);
    const zoom = Math.max(CLOSE_ZOOM - 1.5, Math.floor(camera.value.zoom) + 1);
    const zoomed = zoomCamera(camera.view, zoom, { x: point.screenX, y: point.screenY });
    camera.flyTo(cell ? { x: cell[0], y: cell[1], fx: 0.5, fy: 0.5, zoom: zoomed.zoom } : zoomed);
  }

  /** Goes back or forth in the history, and moves the camera if the outcome would not be seen. */
  async rewrite(how: Rewrite): Promise<void> {
    const { camera, worker } = this;
    const { isAnotherBoard, isInSight, unseenChange } = await worker.board.rewrite(how);
    if (isAnotherBoard) camera.release();
    if (camera.locked) return;
    if (unseenChange) return camera.bringIntoView(unseenChange);
    const extent = await worker.board.extent();
    const isFreshStart = isAnotherBoard || how === "reset";
    const isLost = extent
      ? !isInSight || (isFreshStart && camera.isSpeck(extent))
      : isFreshStart && camera.value.zoom < 0;
    if (isLost) await this.fit({ animate: false });
  }

  get #isLive(): boolean {
    return !this.#isDisposed && !this.engine.failed;
  }

  #noteLoss(): void {
    this.#losses.set(this.#losses.get() + 1);
  }

  /** Called once a fresh worker has the last backup. */
  protected recover(): void {
    this.playback.pause();
    this.camera.release();
    if (!this.board.stamp) return;
    this.#surroundings.notify("The engine stopped, and was restarted from the last good board.", "warning");
  }

  async #takeFrames(): Promise<void> {
    while (this.#isLive) {
      await this.attempt(async () => {
        try {
          this.#receive(await this.worker.streams.nextFrame());
        } catch (error) {
          this.#noteLoss();
          if (!isAbort(error) && (error as Error).name !== "FarlifeError") this.engine.restart();
          throw error;
        }
      });
      const request = requestAnimationFrame(() => this.#frameWanted.raise());
      await this.#frameWanted.lower(HIDDEN_FRAME_MS);
      cancelAnimationFrame(request);
    }
  }

  #receive(frame: Frame): void {
    runInAction(() => {
      this.board.receive(frame);
      this.camera.receive(frame);
      this.playback.receive(frame);
      this.tasks.report(frame.progress);
      for (const { text, kind } of frame.notices) this.#surroundings.notify(text, kind);
    });
  }

  async #takeBackups(): Promise<void> {
    while (this.#isLive) {
      try {
        this.#backup = await this.worker.streams.nextBackup();
      } catch {
        // The last backup stands until the worker, or the next one, can make another.
        await sleep(BACKUP_RETRY_MS);
      }
    }
  }
}
