/** Writes the board and the camera to storage as they change. It runs in the worker, where the cells are. */
import { encodeSavedBoard, encodeSavedView, type Version } from "@farlife/engine";
import type { Camera } from "../../common/camera.ts";
import { explain } from "../../common/errors.ts";
import type { Session } from "../../worker/session.ts";
import { Ledger } from "./ledger.ts";
import { Outbox } from "./outbox.ts";
import { workOf, type BoardSummary } from "./saved-boards.ts";
import { looksOf } from "./summary.ts";
import { randomId } from "./tab.ts";
import { isFollowing, presentView } from "./view.ts";

/** The rest after a save, in times its cost and at the least. An edit to a small board is saved at once. */
const REST = {
  paused: { share: 5, leastMs: 0 },
  running: { share: 50, leastMs: 1000 },
  viewOnly: { share: 0, leastMs: 100 },
  failed: { share: 50, leastMs: 3000 },
};
/** A board that costs no more to save has each edit handed over at once, until this many writes are under way. */
const CHEAP = { ms: 8, inFlight: 8 };

/** A board is decided by its edits and its generation. */
interface Moment {
  readonly version: Version;
  readonly generation: bigint;
}

const sameCamera = (a: Camera, b: Camera): boolean =>
  a.x === b.x && a.y === b.y && a.fx === b.fx && a.fy === b.fy && a.zoom === b.zoom;

export class Autosaver {
  readonly outbox: Outbox;
  readonly #session: Session;
  readonly #ledger = new Ledger();
  /** Each saved version's `work`. */
  readonly #works = new WeakMap<Version, string>();
  /** The origins of boards that were edited before they were opened. */
  readonly #editedBefore = new Set<number>();
  /** Null until the page has its first board. */
  #tab: string | null = null;
  /** The record that the board came from or last went to, whichever tab's it is. */
  #record: { readonly id: string; readonly origin: number } | null = null;
  /** A link is not saved while it is only looked at, so that it does not displace the user's own board. */
  #link: Moment | null = null;
  /** What needs no saving. */
  #settled: Moment | null = null;
  #settledCamera: Camera | null = null;
  #wasFollowing = false;
  #last = { endedAt: -Infinity, costMs: 0, savedAt: 0 };
  #isDue = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(session: Session) {
    this.#session = session;
    this.outbox = new Outbox({
      lost: (id) => this.#forget(id),
      settled(error) {
        if (error) session.notify(`Your work is not being saved. ${explain(error)}`, "warning");
        session.redraw();
      },
    });
    session.universe.beforeLeaving = (isLoad) => this.#beforeLeaving(isLoad);
  }

  get hasBegun(): boolean {
    return this.#tab !== null;
  }

  /** The record of the board on screen, if it has one. A link has its record's name before it has the record. */
  get recordId(): string | undefined {
    return this.#record?.origin === this.#session.universe.origin ? this.#record.id : undefined;
  }

  /** Names the edits of the board on screen, if they have been saved. */
  get work(): string | undefined {
    return this.#works.get(this.#session.universe.version);
  }

  get isEdited(): boolean {
    const { version, origin } = this.#session.universe;
    return version.isEdited || this.#editedBefore.has(origin);
  }

  get showsLink(): boolean {
    const { version, generation } = this.#session.universe;
    return version === this.#link?.version && generation <= this.#link.generation;
  }

  /** Storage has everything that it is going to get. */
  get isSaved(): boolean {
    const { inFlight, isFailing } = this.outbox;
    return this.hasBegun && inFlight === 0 && !isFailing && !this.#boardChanged && !this.#viewChanged;
  }

  /** Closing the page now would lose an edit. */
  get isAtRisk(): boolean {
    const isRefused = this.outbox.isFailing && this.outbox.waiting.some(({ summary }) => summary.edited);
    return isRefused || (this.#editsChanged && this.#session.universe.version.isEdited);
  }

  get #moment(): Moment {
    const { version, generation } = this.#session.universe;
    return { version, generation };
  }

  get #editsChanged(): boolean {
    return this.#session.universe.version !== this.#settled?.version;
  }

  get #boardChanged(): boolean {
    return !this.showsLink && (this.#editsChanged || this.#moment.generation !== this.#settled!.generation);
  }

  get #viewChanged(): boolean {
    if (this.showsLink) return false;
    const isStill =
      this.#settledCamera !== null && sameCamera(this.#settledCamera, this.#session.view.camera);
    return !isStill || this.#wasFollowing !== isFollowing(this.#session);
  }

  /** Starts saving. The first board is left unsaved until it, or `camera`, changes. */
  begin(tab: string, camera: Camera | null, isEdited: boolean): void {
    this.#tab = tab;
    this.#settledCamera = camera;
    if (isEdited) this.#editedBefore.add(this.#session.universe.origin);
    if (camera && !this.isEdited) this.#settled ??= this.#moment;
  }

  /** Call just after opening a record. `tab` is this tab, which writes only to records that it made. */
  arriveFrom(summary: BoardSummary, tab: string): void {
    const { version, origin } = this.#session.universe;
    this.#arrive(summary.id);
    this.#works.set(version, workOf(summary));
    if (summary.edited) this.#editedBefore.add(origin);
    if (summary.tab !== tab) return;
    this.#ledger.set({ summary, version });
    this.#last.savedAt = Math.max(this.#last.savedAt, summary.savedAt);
  }

  /** Call just after opening a link, which may run to `generation` and still be that link. */
  arriveByLink(id: string, generation: bigint): void {
    this.#arrive(id);
    this.#link = { ...this.#moment, generation };
  }

  #arrive(id: string): void {
    this.#record = { id, origin: this.#session.universe.origin };
    this.#settled = this.#moment;
    this.#link = null;
  }

  /** Saves the board though it has not changed, which makes it this tab's newest. */
  touch(): void {
    this.#settledCamera = null;
  }

  /** Saves as soon as the present call is over and the last save has been rested off. Cheap enough for every frame. */
  check(): void {
    if (this.#isDue || this.#restMs === Infinity) return;
    this.#isDue = true;
    void this.#session.lull().then(() => {
      this.#isDue = false;
      clearTimeout(this.#timer);
      const restMs = this.#restMs;
      if (restMs <= 0) this.#save();
      else if (restMs < Infinity) this.#timer = setTimeout(() => this.check(), restMs);
    });
  }

  /** Infinite if there is nothing to save, or a write has to end first. */
  get #restMs(): number {
    if (!this.hasBegun || (!this.#boardChanged && !this.#viewChanged)) return Infinity;
    const { endedAt, costMs } = this.#last;
    const { inFlight, isFailing } = this.outbox;
    if (this.#editsChanged && !isFailing && costMs <= CHEAP.ms && inFlight < CHEAP.inFlight) return 0;
    const { share, leastMs } = REST[this.#pace];
    return inFlight > 0 ? Infinity : endedAt + Math.max(leastMs, costMs * share) - performance.now();
  }

  get #pace(): keyof typeof REST {
    if (this.outbox.isFailing) return "failed";
    if (!this.#editsChanged && (this.#session.running || this.#session.progress.size > 0)) return "running";
    return this.#boardChanged ? "paused" : "viewOnly";
  }

  #beforeLeaving(isLoad: boolean): void {
    if (!this.hasBegun || !this.#boardChanged) return;
    if (isLoad || (this.#editsChanged && !this.#ledger.covers(this.#moment.version))) this.#save();
  }

  /** A record has gone from storage. If its board is on screen, this tab keeps it. */
  #forget(id: string): void {
    this.#ledger.delete(id);
    this.outbox.withdraw(id);
    if (id !== this.recordId) return;
    this.#record = this.#settled = null;
    this.#session.redraw();
  }

  #save(): void {
    const began = performance.now();
    try {
      // A tab's newest record is its board, whatever the clock does.
      this.#last.savedAt = Math.max(Date.now(), this.#last.savedAt + 1);
      const latest = { savedAt: this.#last.savedAt, view: encodeSavedView(presentView(this.#session)) };
      const entry = this.#ledger.get(this.recordId);
      if (entry && !this.#boardChanged) this.#amend(entry.summary.id, { ...latest, takenBack: false });
      else {
        this.#saveBoard(latest);
        this.#last.costMs = performance.now() - began;
      }
    } catch (error) {
      this.#session.notify(`This board could not be saved. ${explain(error)}`, "warning");
    }
    this.#settled = this.#moment;
    this.#settledCamera = this.#session.view.camera;
    this.#wasFollowing = isFollowing(this.#session);
    this.#last.endedAt = performance.now();
  }

  #amend(id: string, change: Partial<BoardSummary>): void {
    const entry = this.#ledger.get(id)!;
    const summary = { ...entry.summary, ...change };
    this.#ledger.set({ ...entry, summary });
    this.outbox.post({ summary });
  }

  #saveBoard(latest: Pick<BoardSummary, "savedAt" | "view">): void {
    const { saved, version, origin } = this.#session.universe;
    const bytes = encodeSavedBoard(saved);
    const last = this.#ledger.get(this.recordId);
    const { over, isLastNeedless } = this.#ledger.place(version, last);
    const id = over?.summary.id ?? (this.#link && this.recordId) ?? randomId();
    const work = this.work ?? randomId();
    const summary = {
      ...latest,
      ...looksOf(saved),
      id,
      tab: this.#tab!,
      work,
      edited: this.isEdited,
      byteLength: bytes.length,
    };
    const left = last && last !== over ? last.summary.id : null;
    this.outbox.post({ summary, bytes, replaces: left && isLastNeedless ? [left] : [] });
    this.#ledger.set({ summary, version });
    if (left && isLastNeedless) this.#ledger.delete(left);
    else if (left) this.#amend(left, { takenBack: true });
    this.#works.set(version, work);
    this.#record = { id, origin };
    this.#link = null;
  }
}
