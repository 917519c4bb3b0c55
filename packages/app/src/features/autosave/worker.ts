import {
  checkRule,
  decodeSavedBoard,
  decodeSavedView,
  FarlifeError,
  maxBig,
  type SavedBoard,
  type StoredView,
} from "@farlife/engine";
import type { Camera } from "../../common/camera.ts";
import { explain } from "../../common/errors.ts";
import type { Session } from "../../worker/session.ts";
import { Autosaver } from "./autosaver.ts";
import {
  deleteBoards,
  listBoards,
  readBoard,
  workOf,
  writeBoard,
  type BoardSummary,
  type Write,
} from "./saved-boards.ts";
import { looksOf } from "./summary.ts";
import type { Tab } from "./tab.ts";

/** What the page needs to finish opening a board. Without a view, it frames the pattern. */
export interface Opened {
  readonly generation: bigint;
  readonly view?: StoredView;
  /** The generation to go on, or back, to. */
  readonly runTo?: bigint;
}

/** Records of the same board at the same generation have the same key. */
const keyOf = (board: BoardSummary): string => `${workOf(board)} ${board.generation}`;

export class AutosaveService {
  readonly #session: Session;
  readonly #autosaver: Autosaver;
  /** The records behind each board that was deleted on this visit. */
  readonly #deleted = new Map<string, Write[]>();

  constructor(session: Session) {
    this.#session = session;
    this.#autosaver = new Autosaver(session);
  }

  figures(): Pick<Autosaver, "recordId" | "showsLink" | "isEdited" | "isSaved" | "isAtRisk"> {
    const { recordId, showsLink, isEdited, isSaved, isAtRisk } = this.#autosaver;
    return { recordId, showsLink, isEdited, isSaved, isAtRisk };
  }

  afterChange(): void {
    this.#autosaver.check();
  }

  /** `camera` is where the first board was shown; null saves the board at once. */
  beginSaving(tab: string, camera: Camera | null, isEdited = false): void {
    this.#autosaver.begin(tab, camera, isEdited);
  }

  /** Opens the board that the tab saved, else the `record` that it showed, else the newest. Null if there is none. */
  async resume(tab: Tab, record?: string): Promise<Opened | null> {
    const { boards, damaged } = await listBoards();
    const newest =
      boards.find((board) => board.tab === tab.formerId) ??
      boards.find(({ id }) => id === record) ??
      boards.at(0);
    if (newest) return this.#openRecord(newest.id, tab.id, false);
    if (damaged > 0) throw new FarlifeError("input", "the saved board is damaged");
    return null;
  }

  /** All that have cells, but for the board on screen, newest first. */
  async earlierBoards(): Promise<BoardSummary[]> {
    const { recordId, work } = this.#autosaver;
    const seen = new Set([`${work} ${this.#session.universe.generation}`]);
    const listed: BoardSummary[] = [];
    for (const board of await this.#allBoards()) {
      const isShown = board.id === recordId && workOf(board) === work;
      const isRepeat = seen.has(keyOf(board));
      seen.add(keyOf(board));
      if (!isShown && !isRepeat) listed.push(await this.#withLooks(board));
    }
    return listed.filter(({ population }) => population > 0n);
  }

  async has(id: string): Promise<boolean> {
    return (await this.#allBoards()).some((board) => board.id === id);
  }

  /** A board that has died out opens as it is listed, with its cells. */
  async openEarlier(id: string, tab: string): Promise<Opened> {
    const opened = await this.#openRecord(id, tab, true);
    this.#autosaver.touch();
    return opened;
  }

  /** Deletes a board that is listed, and so also the records that repeat it. */
  async forget(id: string): Promise<void> {
    const boards = await this.#allBoards();
    const board = boards.find((each) => each.id === id);
    if (!board) return;
    const ids = boards.filter((each) => keyOf(each) === keyOf(board)).map((each) => each.id);
    const records = await Promise.all(ids.map((each) => this.#read(each)));
    this.#deleted.set(
      id,
      records.filter((record) => record !== null),
    );
    await deleteBoards(ids);
  }

  async unforget(id: string): Promise<void> {
    for (const record of this.#deleted.get(id) ?? []) await writeBoard(record);
    this.#deleted.delete(id);
  }

  /** `id` is the record that the board will have if it is changed. */
  async openLink(fragment: string, id: string): Promise<Opened> {
    const { scene, view, runTo, warnings } = await (await import("./link-text.ts")).read(fragment);
    this.#open({ scene });
    this.#autosaver.arriveByLink(id, runTo ?? scene.generation);
    for (const warning of warnings) this.#session.notify(warning, "warning");
    return { generation: scene.generation, view, runTo };
  }

  /** Null if the board is too large for a link. */
  async makeLink(): Promise<string | null> {
    return (await import("./link-text.ts")).fragmentOf(this.#session);
  }

  /** The board as the text of an element. Null if it is too large. */
  async embedText(): Promise<string | null> {
    return (await import("./link-text.ts")).embedTextOf(this.#session);
  }

  /** Those in storage, and those that it has refused so far. */
  async #allBoards(): Promise<BoardSummary[]> {
    const { outbox } = this.#autosaver;
    const stored = await listBoards().catch((error: unknown) => {
      if (outbox.waiting.length === 0) throw error;
      return { boards: [] };
    });
    const all = [...stored.boards, ...outbox.waiting.map(({ summary }) => summary)];
    return [...new Map(all.map((board) => [board.id, board])).values()].sort((a, b) => b.savedAt - a.savedAt);
  }

  async #read(id: string): Promise<Write | null> {
    return (
      this.#autosaver.outbox.waiting.find(({ summary, bytes }) => summary.id === id && bytes) ?? readBoard(id)
    );
  }

  /** A record without `work` describes its last generation, even where it has died out. */
  async #withLooks(board: BoardSummary): Promise<BoardSummary> {
    if (board.work !== undefined || board.population > 0n || board.generation === 0n) return board;
    try {
      return { ...board, ...looksOf(decodeSavedBoard((await readBoard(board.id))?.bytes)) };
    } catch {
      return board;
    }
  }

  #open({ scene, ...past }: SavedBoard): void {
    this.#session.open(scene, past);
    // Before the first board there is nothing to go back to.
    if (!this.#autosaver.hasBegun) this.#session.universe.forgetHistory();
  }

  async #openRecord(id: string, tab: string, withCells: boolean): Promise<Opened> {
    const record = await this.#read(id);
    if (!record) throw new FarlifeError("input", "that board is no longer kept");
    const { summary, bytes } = record;
    const board = decodeSavedBoard(bytes);
    const { scene, start = scene, course } = board;
    await checkRule(scene.rule);
    const hasDied = withCells && scene.pattern.population === 0n;
    this.#open(hasDied && !course ? { scene: start } : board);
    const { generation, timeline } = this.#session.universe;
    this.#autosaver.arriveFrom(summary, tab);
    if (hasDied) return { generation, runTo: maxBig(looksOf(board).generation, timeline.start) };
    try {
      return { generation, view: decodeSavedView(summary.view) };
    } catch (error) {
      this.#session.notify(`The cells are back, but not the view. ${explain(error)}`, "warning");
      return { generation };
    }
  }
}

export const createService = (session: Session): AutosaveService => new AutosaveService(session);

declare module "../../worker/remote.ts" {
  interface Services {
    autosave: AutosaveService;
  }
}
