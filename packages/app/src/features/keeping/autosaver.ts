/** Writes the board and the camera to storage as they change. It runs in the worker, where the cells are. */
import { encodeSavedBoard, encodeSavedView } from "@farlife/engine";
import type { Camera } from "../../camera.ts";
import { explain } from "../../errors.ts";
import type { Session } from "../../worker/session.ts";
import { thumbnailOf } from "../../worker/thumbnail.ts";
import { pruneBoards, writeBoard, type BoardSummary } from "./shelf.ts";
import { randomId } from "./tab.ts";
import { isFollowing, presentView } from "./view.ts";

/** The rest after a save, in times its cost and at the least. An edit to a small board is saved at once. */
const REST = {
  paused: { share: 5, leastMs: 0 },
  running: { share: 50, leastMs: 1000 },
  viewOnly: { share: 0, leastMs: 100 },
  failed: { share: 50, leastMs: 3000 },
};

interface Moment {
  readonly revision: number;
  readonly generation: bigint;
}

/** Where the board on screen came from. */
export interface Origin {
  /** Its record, if it came from storage. */
  readonly summary?: BoardSummary;
  /** A link is not saved while it is only looked at, so that it does not displace the user's own board. */
  readonly isLink?: boolean;
}

const sameCamera = (a: Camera, b: Camera): boolean =>
  a.x === b.x && a.y === b.y && a.fx === b.fx && a.fy === b.fy && a.zoom === b.zoom;

export class Autosaver {
  readonly #session: Session;
  /** Null until the page has its first board. */
  #tab: string | null = null;
  #isLink = false;
  /** The revision at which the board was opened. */
  #opened: number | null = null;
  /** The record as it was last written, by this tab or another. */
  #summary: BoardSummary | undefined;
  /** What needs no saving. */
  #settled: Moment | null = null;
  #settledCamera: Camera | null = null;
  #wasFollowing = false;
  #last = { endedAt: -Infinity, costMs: 0, failed: false };
  #writes = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(session: Session) {
    this.#session = session;
  }

  get currentId(): string | undefined {
    return this.#summary?.id;
  }

  get showsLink(): boolean {
    return this.#isLink && !this.#boardChanged;
  }

  /** Storage has everything that it is going to get. */
  get isSaved(): boolean {
    return this.#tab !== null && this.#writes === 0 && !this.#boardChanged && !this.#viewChanged;
  }

  get #moment(): Moment {
    const { revision, generation } = this.#session.universe;
    return { revision, generation };
  }

  get #boardChanged(): boolean {
    const { revision, generation } = this.#moment;
    return revision !== this.#settled?.revision || generation !== this.#settled.generation;
  }

  get #viewChanged(): boolean {
    if (this.showsLink) return false;
    const isStill =
      this.#settledCamera !== null && sameCamera(this.#settledCamera, this.#session.view.camera);
    return !isStill || this.#wasFollowing !== isFollowing(this.#session);
  }

  /** Starts saving. The first board is left unsaved until it, or `camera`, changes. */
  begin(tab: string, camera: Camera | null): void {
    this.#tab = tab;
    this.#settledCamera = camera;
    if (camera) this.#settled ??= this.#moment;
    this.#opened = this.#moment.revision;
  }

  /** The board is about to be replaced: it keeps its record, and the next board gets another. */
  leave(): void {
    if (this.#tab !== null && this.#boardChanged) void this.#save(this.#tab);
    this.#isLink = false;
    this.#summary = undefined;
    this.#opened = this.#settled = null;
    // The board is replaced before this runs, and nothing else can happen to it in between.
    queueMicrotask(() => (this.#opened = this.#moment.revision));
  }

  /** Call just after opening a board that storage or the address holds already. */
  arrive(origin: Origin): void {
    this.#isLink = origin.isLink ?? false;
    this.#summary = origin.summary;
    this.#settled = this.#moment;
  }

  /** Saves the board though it has not changed, which makes it this tab's newest. */
  touch(): void {
    this.#settledCamera = null;
  }

  /** Saves now, or as soon as the last save has been rested off. Cheap enough for every frame. */
  check(): void {
    clearTimeout(this.#timer);
    if (this.#tab === null || this.#writes > 0 || this.isSaved) return;
    const { share, leastMs } = REST[this.#pace];
    const waitMs = this.#last.endedAt + Math.max(leastMs, this.#last.costMs * share) - performance.now();
    if (waitMs > 0) this.#timer = setTimeout(() => this.check(), waitMs);
    else void this.#save(this.#tab);
  }

  get #pace(): keyof typeof REST {
    if (this.#last.failed) return "failed";
    const isEdit = this.#moment.revision !== this.#settled?.revision;
    if (!isEdit && (this.#session.running || this.#session.progress.size > 0)) return "running";
    return this.#boardChanged ? "paused" : "viewOnly";
  }

  /** Takes all that it needs from the board before its first `await`. */
  async #save(tab: string): Promise<void> {
    const began = performance.now();
    let costMs = 0;
    let failed = false;
    this.#writes++;
    try {
      const before = this.#summary;
      const { summary, bytes } = this.#capture(tab);
      costMs = performance.now() - began;
      const isWhole = await writeBoard(summary, bytes);
      if (!isWhole && this.#summary === summary) this.#settled = null;
      if (summary.id !== before?.id) await pruneBoards();
    } catch (error) {
      if (!this.#last.failed)
        this.#session.notify(`Your work is not being saved. ${explain(error)}`, "warning");
      failed = true;
      this.#settled = null;
    }
    this.#writes--;
    this.#last = { endedAt: performance.now(), costMs, failed };
    // The frame that follows tells the page, and checks for newer changes.
    this.#session.redraw();
  }

  #capture(tab: string): { summary: BoardSummary; bytes?: Uint8Array } {
    const { universe, view } = this.#session;
    const before = this.#summary;
    const latest = { savedAt: Date.now(), view: encodeSavedView(presentView(this.#session)) };
    this.#settledCamera = view.camera;
    this.#wasFollowing = isFollowing(this.#session);
    if (before?.tab === tab && !this.#boardChanged)
      return { summary: (this.#summary = { ...before, ...latest }) };

    const { scene, start, revision } = universe;
    const { population } = scene.pattern;
    const bytes = encodeSavedBoard({ scene, start });
    // Undo does not survive a reload, so a board that is cleared keeps its record too.
    const wasCleared = population === 0n && scene.generation === 0n && before?.population !== 0n;
    this.#summary = {
      ...latest,
      id: before?.tab === tab && !wasCleared ? before.id : randomId(),
      tab,
      edited: revision !== this.#opened || before?.edited === true,
      name: scene.info?.name ?? "",
      rule: scene.rule.text,
      generation: scene.generation,
      population,
      thumbnail: thumbnailOf(scene.pattern),
      byteLength: bytes.length,
    };
    this.#settled = this.#moment;
    this.#isLink = false;
    return { summary: this.#summary, bytes };
  }
}
