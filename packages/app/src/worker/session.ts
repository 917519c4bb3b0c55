import type { Pattern, PixelWindow, SavedBoard, Scene, Universe } from "@farlife/engine";
import { HOME, type Camera, type View } from "../common/camera.ts";
import { explain } from "../common/errors.ts";
import { counted } from "../common/numbers.ts";
import { stillHolds, type Scope, type Stamp } from "../common/stamp.ts";
import { Flag, sleep } from "../common/flag.ts";
import type { Colouring, Display, NoticeKind, Progress, TaskId } from "../common/messages.ts";
import { Player } from "./player.ts";

/** What the shell calls on a service, if the service has it. */
export interface ServiceHooks {
  /** Moves the locked camera. The frame that follows is drawn with the result. */
  steer?(view: View): Partial<Camera> | null;
  /** Goes out with every frame, so it must be cheap. */
  figures?(view: View): unknown;
  readonly isColouring?: boolean;
  /** Colours the frame that is being made, whose `cells` it may change. It must read the board at once. */
  colour?(window: PixelWindow, cells: Uint8Array): Promise<Colouring | null>;
  /** The board is about to be replaced or freed, so all work on it must stop. */
  beforeBoardGoes?(): void;
  /** A side trip from this board is about to be shown, and edits to it are to be kept. */
  saveTrip?(trip: Session): void;
  /** The board or the view may have changed. It does not wait for a frame, and must be cheap. */
  afterChange?(): void;
}

export interface Task {
  readonly signal: AbortSignal;
  /** The board as the work found it. */
  readonly stamp: Stamp;
  report(progress: Progress): void;
}

/** Copying a board of more cells than this takes long enough to be felt in a stroke. */
const LARGE_POPULATION = 100_000n;
/** How long a lull in the editing must last, and the longest that work waits for one. */
const LULL_MS = { least: 1000, mostWait: 15_000 };

/** After a trap a kernel's memory cannot be trusted. An uncaught error has the page start a fresh worker. */
export function crashOnTrap(error: unknown): void {
  if (error instanceof WebAssembly.RuntimeError) reportError(error);
}

/** One board's state in the worker: the universe, and what the services that act on it share. */
export class Session {
  readonly universe: Universe;
  readonly player: Player;
  /** For a side trip's session, that of the user's board. */
  readonly ownBoard: Session | null;
  /** The side trip that the page shows in place of this board. */
  trip: Session | null = null;
  /** The services that have been loaded so far. */
  readonly services = new Map<string, ServiceHooks>();
  readonly frameDue = new Flag();
  /** The page has asked for something, so the next frame should not be put off. */
  readonly pageActed = new Flag();
  readonly backupDue = new Flag();
  readonly notices: { text: string; kind: NoticeKind }[] = [];
  readonly progress = new Map<TaskId, Progress>();
  view: View = { camera: HOME, width: 1, height: 1 };
  /** The page's count of the camera's moves, as of `view`. */
  viewMoves = 0;
  /** Names the page's hold on the camera; null while the user steers. */
  cameraLock: number | null = null;
  display: Display = { density: 1, inSoftware: false };
  /** How many frames have been made. */
  frameCount = 0;
  /** Drawn over the board in the accent colour, without being part of it. */
  ghost: Pattern | null = null;
  isOutOfSight = false;
  #lastEdit = { revision: 0, time: 0 };
  #isTellingServices = false;
  readonly #id = Math.random();
  readonly #tasks = new Map<TaskId, { controller: AbortController; asked: Stamp; holds?: () => boolean }>();

  constructor(universe: Universe, ownBoard: Session | null = null) {
    this.universe = universe;
    this.ownBoard = ownBoard;
    this.player = new Player(universe, {
      moved: () => this.redraw(),
      failed: (error) => {
        crashOnTrap(error);
        this.notify(explain(error), "error");
      },
    });
  }

  get stamp(): Stamp {
    const { origin, revision, generation, lastChange } = this.universe;
    return {
      session: this.#id,
      frames: this.frameCount,
      origin,
      revision,
      generation,
      lastChange,
      ownBoard: this.ownBoard?.stamp,
    };
  }

  isCurrent(stamp: Stamp, scope: Scope): boolean {
    return stillHolds(stamp, this.stamp, scope);
  }

  get running(): boolean {
    return this.player.state.running;
  }

  /** The engine is working as hard as it can, so any time spent drawing slows it down. */
  get straining(): boolean {
    return this.player.straining || this.progress.size > 0;
  }

  /** On a large board, waits until the user has stopped drawing. Unasked work on the whole board goes after this. */
  async lull(): Promise<void> {
    const latest = performance.now() + LULL_MS.mostWait;
    for (;;) {
      const wait = Math.min(latest, this.#lastEdit.time + LULL_MS.least) - performance.now();
      if (wait <= 0 || this.universe.population < LARGE_POPULATION) return;
      await sleep(wait);
    }
  }

  pause(): void {
    this.player.pause();
  }

  /** Replaces the board, as a step that can be undone. */
  open(scene: Scene, past: Omit<SavedBoard, "scene"> = {}): void {
    this.#leaveBoard();
    const dropped = this.universe.restore(scene, past);
    if (dropped > 0n)
      this.notify(`Left out ${counted(dropped, "cell")} that lay outside the board.`, "warning");
  }

  #leaveBoard(): void {
    this.pause();
    for (const service of this.services.values()) service.beforeBoardGoes?.();
  }

  redraw(): void {
    const { revision } = this.universe;
    if (revision !== this.#lastEdit.revision) this.#lastEdit = { revision, time: performance.now() };
    for (const [id, { holds }] of this.#tasks) if (holds?.() === false) this.endTask(id);
    if (this.isOutOfSight && !this.running && this.progress.size === 0) this.universe.rest();
    this.#tellServices();
    this.frameDue.raise();
    this.backupDue.raise();
  }

  /** What a service does about a change may itself ask for a frame, as a notice does. That is no further change. */
  #tellServices(): void {
    if (this.#isTellingServices) return;
    this.#isTellingServices = true;
    try {
      for (const service of this.services.values()) service.afterChange?.();
    } finally {
      this.#isTellingServices = false;
    }
  }

  notify(text: string, kind: NoticeKind = "info"): void {
    this.notices.push({ text, kind });
    this.redraw();
  }

  beginTask(id: TaskId): void {
    this.#tasks.set(id, { controller: new AbortController(), asked: this.stamp });
  }

  /** Forgets a task, and stops it if it is still going. */
  endTask(id: TaskId): void {
    this.#tasks.get(id)?.controller.abort();
    this.#tasks.delete(id);
    this.progress.delete(id);
    this.ownBoard?.endTask(id);
  }

  /** The worker's end of a task that the page began. Given a scope, it is cancelled when the board leaves that. */
  task(id: TaskId, scope?: Scope): Task {
    const { stamp } = this;
    const task = this.#tasks.get(id);
    if (task && scope) task.holds = () => this.isCurrent(stamp, scope);
    const signal = task?.controller.signal ?? AbortSignal.abort();
    const report = (progress: Progress): void => {
      if (!signal.aborted) this.progress.set(id, progress);
      this.redraw();
    };
    return { signal, stamp, report };
  }

  /** Whether the board is still the one that a task was begun for, though a download may have come between. */
  isAsAsked(id: TaskId, scope: Scope): boolean {
    const task = this.#tasks.get(id);
    return task !== undefined && this.isCurrent(task.asked, scope);
  }

  /** For work that cannot stop halfway, before it takes effect. Work that is no task is always wanted. */
  throwIfCancelled(id: TaskId | undefined): void {
    if (id !== undefined) this.task(id).signal.throwIfAborted();
  }

  /** Stops all work and frees the steppers. The board can still be read, as a service's timer may yet do. */
  retire(): void {
    for (const id of this.#tasks.keys()) this.endTask(id);
    this.isOutOfSight = true;
    this.#leaveBoard();
  }

  dispose(): void {
    this.trip?.dispose();
    this.#leaveBoard();
    for (const id of this.#tasks.keys()) this.endTask(id);
    this.universe.dispose();
  }
}
