/**
 * Writes a session's boards to storage as they change. It runs in the worker, where the cells are.
 *
 * An edit is written at once, as a patch, whatever the size of the board. The board's generation, its view and a
 * checkpoint of its cells follow at a pace that leaves the engine most of its time.
 */
import { encodeSavedBoard, encodeSavedView, type Version } from "@farlife/engine";
import type { Camera } from "../../common/camera.ts";
import { explain } from "../../common/errors.ts";
import { randomId } from "../../storage/database.ts";
import type { Session } from "../../worker/session.ts";
import { thumbnailOf, type Thumbnail } from "../../worker/thumbnail.ts";
import { Outbox, type Write } from "./outbox.ts";
import { pruneBoards } from "./pruning.ts";
import { RECORD_VERSION, type Bookmark, type Checkpoint } from "./records.ts";
import { VersionWriter } from "./version-writer.ts";
import { isFollowing, presentView } from "./view.ts";

/** The rest after a checkpoint: so many times what it cost, and at least so long. */
const REST = { paused: { share: 5, leastMs: 100 }, running: { share: 50, leastMs: 1000 } };
/** Up to this population, drawing a thumbnail does not hold up a stroke. */
const SMALL_POPULATION = 20_000n;

/** What is known of one board that the session has loaded. Undo can bring any of them back. */
interface LoadedBoard {
  readonly id: string;
  readonly versions: VersionWriter;
  isEdited: boolean;
  changedAt: number;
  thumbnail?: Thumbnail;
}

/** A board's cells follow from its edits and its generation, so these identify it. */
interface Moment {
  readonly version: Version;
  readonly generation: bigint;
}

const isSameMoment = (a: Moment | null, b: Moment): boolean =>
  a?.version === b.version && a.generation === b.generation;

const isSameCamera = (a: Camera, b: Camera): boolean =>
  a.x === b.x && a.y === b.y && a.fx === b.fx && a.fy === b.fy && a.zoom === b.zoom;

export class Autosaver {
  readonly outbox = new Outbox(() => void this.#tidyUp());
  /** Null until the page has its first board. */
  tab: string | null = null;
  readonly #session: Session;
  /** By origin. */
  readonly #boards = new Map<number, LoadedBoard>();
  /** A link is not saved while it is only looked at, so that it does not displace the user's own board. */
  #link: Moment | null = null;
  /** The version that storage has as the end of the timeline. */
  #savedVersion: Version | null = null;
  #checkpoint: Moment | null = null;
  #savedView: { readonly camera: Camera; readonly isFollowing: boolean } | null = null;
  #lastCheckpoint = { endedAt: -Infinity, costMs: 0 };
  #clock = 0;
  /** How many boards had been loaded when storage was last pruned. */
  #prunedAt = 0;
  #tidyings = 0;
  #isDue = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(session: Session) {
    this.#session = session;
  }

  get #board(): LoadedBoard {
    return this.#boards.get(this.#session.universe.origin) ?? this.#addBoard(randomId());
  }

  get boardId(): string {
    return this.#board.id;
  }

  /** The stored version that the board on screen ends with, if it has one. */
  get versionId(): string | undefined {
    return this.#board.versions.idOf(this.#session.universe.stretches.tip);
  }

  get isEdited(): boolean {
    return this.#board.isEdited || this.#moment.version.isEdited;
  }

  get showsLink(): boolean {
    const { version, generation } = this.#moment;
    return version === this.#link?.version && generation <= this.#link.generation;
  }

  /** Storage has everything that it is going to get. */
  get isSaved(): boolean {
    return this.tab !== null && this.outbox.isEmpty && this.#tidyings === 0 && !this.#isBehind;
  }

  /** Closing the page now would lose an edit. */
  get isAtRisk(): boolean {
    const { outbox } = this;
    return (
      outbox.problem !== null && outbox.waitingIn("boards").some(({ value }) => (value as Bookmark).edited)
    );
  }

  get #moment(): Moment {
    const { stretches, generation } = this.#session.universe;
    return { version: stretches.tip.version, generation };
  }

  get #isWorthSaving(): boolean {
    const isOnlyLookedAt = this.showsLink || (this.#session.ownBoard !== null && !this.isEdited);
    return this.tab !== null && !isOnlyLookedAt;
  }

  get #isBehind(): boolean {
    if (!this.#isWorthSaving) return false;
    const view = this.#savedView;
    const isSameView =
      view?.isFollowing === isFollowing(this.#session) &&
      isSameCamera(view.camera, this.#session.view.camera);
    const moment = this.#moment;
    return !isSameView || this.#savedVersion !== moment.version || !isSameMoment(this.#checkpoint, moment);
  }

  /** Later than any time given before, whatever the computer's clock does. */
  #now(): number {
    this.#clock = Math.max(Date.now(), this.#clock + 1);
    return this.#clock;
  }

  #addBoard(id: string): LoadedBoard {
    const board = { id, versions: new VersionWriter(id), isEdited: false, changedAt: this.#now() };
    this.#boards.set(this.#session.universe.origin, board);
    return board;
  }

  /** Starts saving. Given a `camera`, the first board is left unsaved until it or the camera changes. */
  begin(tab: string, camera: Camera | null, isEdited = false): void {
    this.tab = tab;
    this.#board.isEdited ||= isEdited;
    if (!camera) return;
    this.#savedView = { camera, isFollowing: false };
    if (!this.isEdited) this.#treatAsSaved();
  }

  #treatAsSaved(): void {
    this.#savedVersion = this.#moment.version;
    this.#checkpoint = this.#moment;
  }

  /** Call just after loading a stored board from the versions `ids`. `isChosen` is false if the page starts with it. */
  arriveFrom(bookmark: Bookmark, ids: readonly string[], isChosen: boolean): void {
    this.#clock = Math.max(this.#clock, bookmark.savedAt);
    const board = this.#addBoard(bookmark.board);
    board.versions.recognise(this.#session.universe.stretches.tip, ids);
    board.isEdited = bookmark.edited;
    board.thumbnail = bookmark.thumbnail;
    if (isChosen) return;
    board.changedAt = bookmark.changedAt;
    // A board from an older release is stored as versions at once, before an undo or a reset can take its timeline.
    if (ids.length > 0) this.#treatAsSaved();
  }

  /** Call just after opening a link, which may run to `generation` and still be that link. */
  arriveByLink(id: string, generation: bigint): void {
    this.#addBoard(id);
    this.#link = { ...this.#moment, generation };
  }

  /** Call whenever the board or the view may have changed. It is cheap enough for every frame. */
  check(): void {
    if (!this.#isBehind) return;
    if (this.#moment.version !== this.#savedVersion && (this.isEdited || this.versionId)) this.#save(false);
    if (this.#isDue) return;
    this.#isDue = true;
    void this.#session.lull().then(() => {
      this.#isDue = false;
      this.#saveWhenRested();
    });
  }

  #saveWhenRested(): void {
    clearTimeout(this.#timer);
    if (!this.#isBehind) return;
    const isBusy = this.#session.running || this.#session.progress.size > 0;
    const { share, leastMs } = isBusy ? REST.running : REST.paused;
    const { endedAt, costMs } = this.#lastCheckpoint;
    const isNewBoard = this.#moment.version !== this.#savedVersion;
    const restMs = endedAt + Math.max(leastMs, costMs * share) - performance.now();
    if (isNewBoard || restMs <= 0) this.#save(true);
    else this.#timer = setTimeout(() => this.check(), restMs);
  }

  #save(withCheckpoint: boolean): void {
    const began = performance.now();
    const isNewCheckpoint = withCheckpoint && !isSameMoment(this.#checkpoint, this.#moment);
    try {
      this.outbox.post(this.#writes(isNewCheckpoint));
    } catch (error) {
      this.#session.notify(`This board could not be saved. ${explain(error)}`, "warning");
    }
    this.#link = null;
    this.#savedVersion = this.#moment.version;
    this.#savedView = { camera: this.#session.view.camera, isFollowing: isFollowing(this.#session) };
    if (!withCheckpoint) return;
    this.#checkpoint = this.#moment;
    this.#lastCheckpoint = { endedAt: performance.now(), costMs: performance.now() - began };
  }

  #writes(withCheckpoint: boolean): Write[] {
    const { universe, ownBoard } = this.#session;
    const { rule, generation, population, stretches } = universe;
    const board = this.#board;
    const savedAt = this.#now();
    if (this.#savedVersion !== null && this.#savedVersion !== this.#moment.version) board.changedAt = savedAt;
    board.isEdited = this.isEdited;

    const thumbnail =
      withCheckpoint || population <= SMALL_POPULATION ? thumbnailOf(universe.pattern, rule) : undefined;
    board.thumbnail = thumbnail ?? board.thumbnail;
    const looks = { rule: rule.text, generation, population, thumbnail };
    const writes = board.versions.writesFor(universe, looks, savedAt);
    const tab = ownBoard ? `${this.tab} on a trip` : this.tab!;
    const bookmark: Bookmark = {
      ...looks,
      thumbnail: board.thumbnail,
      version: RECORD_VERSION,
      id: `${board.id}/${tab}`,
      board: board.id,
      tab,
      tip: this.versionId!,
      end: stretches.tip.end,
      view: encodeSavedView(presentView(this.#session)),
      name: universe.info?.name ?? "",
      edited: board.isEdited,
      isFromTrip: ownBoard !== null,
      savedAt,
      changedAt: board.changedAt,
    };
    writes.push({ store: "boards", key: bookmark.id, value: bookmark });

    const isStoredWhole = !stretches.present.patch && stretches.present.first === generation;
    if (withCheckpoint && !isStoredWhole) {
      const bytes = encodeSavedBoard({ scene: universe.scene });
      const checkpoint: Checkpoint = { of: board.versions.idOf(stretches.present)!, bytes };
      writes.push({ store: "cells", key: bookmark.id, value: checkpoint, byteLength: bytes.length });
    }
    return writes;
  }

  /** Once all is written, repairs the boards that had been deleted meanwhile. A new board may push out an old one. */
  async #tidyUp(): Promise<void> {
    if (this.outbox.isEmpty) {
      this.#tidyings++;
      try {
        for (const { versions } of this.#boards.values()) {
          const writes = await versions.writesToRepair();
          if (writes.length > 0) this.outbox.post(writes);
        }
        const isNewBoard = this.#prunedAt !== this.#boards.size;
        this.#prunedAt = this.#boards.size;
        if (isNewBoard) await pruneBoards();
      } catch {
        // If storage is failing, the next write will say so.
      }
      this.#tidyings--;
    }
    this.#session.redraw();
  }
}
