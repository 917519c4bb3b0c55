import {
  decodeLink,
  decodeSavedBoard,
  decodeSavedView,
  encodeLink,
  FarlifeError,
  type SavedBoard,
  type StoredView,
} from "@farlife/engine";
import type { Camera } from "../../camera.ts";
import { explain } from "../../errors.ts";
import type { Session } from "../../worker/session.ts";
import { Autosaver, type Origin } from "./autosaver.ts";
import { listBoards, readCells, removeBoards, type BoardSummary } from "./shelf.ts";
import { presentView } from "./view.ts";

/** What the page needs to finish opening a board. Without a view, it frames the pattern. */
export interface Opened {
  readonly generation: bigint;
  readonly view?: StoredView;
}

export class KeepingService {
  readonly #session: Session;
  readonly #autosaver: Autosaver;

  constructor(session: Session) {
    this.#session = session;
    this.#autosaver = new Autosaver(session);
  }

  figures(): { showsLink: boolean; isSaved: boolean } {
    this.#autosaver.check();
    const { showsLink, isSaved } = this.#autosaver;
    return { showsLink, isSaved };
  }

  beforeOpen(): void {
    this.#autosaver.leave();
  }

  /** `camera` is where the first board was shown; null saves the board at once. */
  beginSaving(tab: string, camera: Camera | null): void {
    this.#autosaver.begin(tab, camera);
  }

  /** Opens the board that `tab` had, else the newest of any tab. Null if there is none. */
  async resume(tab: string | undefined): Promise<Opened | null> {
    const { boards, damaged } = await listBoards();
    const summary = boards.find((board) => board.tab === tab) ?? boards.at(0);
    if (summary) return this.#openSaved(summary);
    if (damaged > 0) throw new FarlifeError("input", "the saved board is damaged");
    return null;
  }

  /** All but the board on screen, newest first. */
  async earlierBoards(): Promise<BoardSummary[]> {
    const { boards } = await listBoards();
    return boards.filter(({ id }) => id !== this.#autosaver.currentId);
  }

  async openEarlier(summary: BoardSummary): Promise<Opened> {
    const opened = await this.#openSaved(summary);
    this.#autosaver.touch();
    return opened;
  }

  async forget(id: string): Promise<void> {
    await removeBoards([id]);
  }

  /** Null if the board is too large for a link. */
  makeLink(): string | null {
    return encodeLink({ scene: this.#session.universe.scene, view: presentView(this.#session) });
  }

  openLink(fragment: string): Opened {
    const { scene, view } = decodeLink(fragment);
    this.#open({ scene }, { isLink: true });
    return { generation: scene.generation, view };
  }

  #open({ scene, start }: SavedBoard, origin: Origin): void {
    const isFirst = this.#session.opens === 0;
    this.#session.open(scene, { start });
    if (isFirst) this.#session.universe.forgetHistory();
    this.#autosaver.arrive(origin);
  }

  async #openSaved(summary: BoardSummary): Promise<Opened> {
    const board = decodeSavedBoard(await readCells(summary.id));
    const { generation } = board.scene;
    this.#open(board, { summary });
    try {
      return { generation, view: decodeSavedView(summary.view) };
    } catch (error) {
      this.#session.notify(`The cells are back, but not the view. ${explain(error)}`, "warning");
      return { generation };
    }
  }
}

export const createService = (session: Session): KeepingService => new KeepingService(session);
