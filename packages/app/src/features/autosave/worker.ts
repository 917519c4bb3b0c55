import { checkRule, decodeSavedView, FarlifeError, type SavedBoard, type StoredView } from "@farlife/engine";
import type { Camera } from "../../common/camera.ts";
import { explain, sentence } from "../../common/errors.ts";
import { deleteExpired } from "../../storage/bin.ts";
import type { Session } from "../../worker/session.ts";
import { Autosaver } from "./autosaver.ts";
import type { EarlierBoard } from "./earlier-boards.ts";
import { bookmarksIn, type Bookmark, type VersionRecord } from "./records.ts";
import type { Tab } from "./tab.ts";
import { listVersions, readBoard } from "./version-reader.ts";

/** What the page needs to finish opening a board. Without a view, it frames the pattern. */
export interface OpenedBoard {
  readonly generation: bigint;
  readonly view?: StoredView;
  /** The generation to go on, or back, to. */
  readonly runTo?: bigint;
}

type AutosaveFigures = Pick<
  Autosaver,
  "boardId" | "versionId" | "showsLink" | "isEdited" | "isSaved" | "isAtRisk"
> & {
  /** Why the work is not being saved, if it is not. */
  readonly problem: string | null;
};

/** A side trip's session saves from its first moment, before the page has called its service. */
const autosavers = new WeakMap<Session, Autosaver>();

const earlierBoards = (): Promise<typeof import("./earlier-boards.ts")> => import("./earlier-boards.ts");

export class AutosaveService {
  readonly #session: Session;
  readonly #autosaver: Autosaver;

  constructor(session: Session) {
    this.#session = session;
    this.#autosaver = autosavers.get(session) ?? new Autosaver(session);
    autosavers.set(session, this.#autosaver);
  }

  figures(): AutosaveFigures {
    const { boardId, versionId, showsLink, isEdited, isSaved, isAtRisk, outbox } = this.#autosaver;
    const own = autosavers.get(this.#session.ownBoard ?? this.#session)!;
    const problem = outbox.problem ?? own.outbox.problem;
    return { boardId, versionId, showsLink, isEdited, isSaved, isAtRisk: isAtRisk || own.isAtRisk, problem };
  }

  afterChange(): void {
    this.#autosaver.check();
  }

  saveTrip(trip: Session): void {
    const { tab } = this.#autosaver;
    trip.services.set("autosave", new AutosaveService(trip));
    if (tab !== null) autosavers.get(trip)!.begin(tab, null);
  }

  /** `camera` is where the first board was shown; null saves the board at once. */
  beginSaving(tab: string, camera: Camera | null, isEdited = false): void {
    this.#autosaver.begin(tab, camera, isEdited);
    // If storage fails here, the next write will say so.
    deleteExpired().catch(() => {});
  }

  /** Opens what this tab last saved, else the `board` that it showed, else the last one changed. Null if there is none. */
  async resume(tab: Tab, board?: string): Promise<OpenedBoard | null> {
    const stored = await this.#autosaver.outbox.getAll("boards");
    const all = bookmarksIn(stored);
    const bookmarks = all.filter(({ isFromTrip }) => !isFromTrip);
    const own = bookmarks.filter((bookmark) => bookmark.tab === tab.formerId);
    const chosen =
      own.sort((a, b) => b.savedAt - a.savedAt).at(0) ??
      bookmarks.find((bookmark) => bookmark.board === board) ??
      bookmarks.at(0);
    if (chosen) return this.#open(chosen, false);
    if (stored.length > all.length) throw new FarlifeError("input", "the saved board is damaged");
    return null;
  }

  /** Every board that has, or once had, any cells. The last one changed comes first. */
  async earlierBoards(): Promise<EarlierBoard[]> {
    return (await earlierBoards()).listBoards(this.#autosaver.outbox);
  }

  /** The newest first. */
  versionsOf(board: string): Promise<VersionRecord[]> {
    return listVersions(this.#autosaver.outbox, board);
  }

  async has(board: string): Promise<boolean> {
    return bookmarksIn(await this.#autosaver.outbox.getAll("boards")).some(
      (bookmark) => bookmark.board === board,
    );
  }

  /** Opens a board as it is listed, or at one of its versions. */
  async openEarlier(board: string, version?: string): Promise<OpenedBoard> {
    const { bookmarkToOpen } = await earlierBoards();
    return this.#open(await bookmarkToOpen(this.#autosaver.outbox, board, version), true);
  }

  /** Returns its id in the bin, or null if it had gone already. */
  async delete(board: string): Promise<string | null> {
    return (await earlierBoards()).moveBoardToBin(this.#autosaver.outbox, board);
  }

  /** `board` is the id that the board will have if it is changed. */
  async openLink(fragment: string, board: string): Promise<OpenedBoard> {
    const { readOwnLink } = await import("./read-link.ts");
    const { scene, view, runTo, warnings } = await readOwnLink(fragment);
    this.#load({ scene });
    this.#autosaver.arriveByLink(board, runTo ?? scene.generation);
    for (const warning of warnings) this.#session.notify(sentence(warning), "warning");
    return { generation: scene.generation, view, runTo };
  }

  #load({ scene, start, course }: SavedBoard): void {
    this.#session.open(scene, { start, course });
    // Before the first board there is nothing to go back to.
    if (this.#autosaver.tab === null) this.#session.universe.forgetHistory();
  }

  async #open(bookmark: Bookmark, isChosen: boolean): Promise<OpenedBoard> {
    const { universe } = this.#session;
    let board = await readBoard(this.#autosaver.outbox, bookmark);
    await checkRule(board.scene.rule);
    let runTo = board.scene.generation;
    // An older release listed a board that had died out by an earlier generation, at which a chosen one opens.
    if (bookmark.tip !== null || isChosen) runTo = bookmark.generation;
    if (!board.course && runTo < board.scene.generation) board = { scene: board.start!, ids: [] };
    this.#load(board);
    this.#autosaver.arriveFrom(bookmark, board.ids, isChosen);
    // Edits since the checkpoint are made again at once. Generations may take long, so the page runs them as a task.
    if (runTo === universe.generation) await universe.goTo(runTo);
    return { generation: universe.generation, runTo, view: this.#viewOf(bookmark) };
  }

  #viewOf({ view }: Bookmark): StoredView | undefined {
    try {
      return view === null ? undefined : decodeSavedView(view);
    } catch (error) {
      this.#session.notify(`The cells are back, but not the view. ${explain(error)}`, "warning");
      return undefined;
    }
  }
}

export const createService = (session: Session): AutosaveService => new AutosaveService(session);

declare module "../../worker/remote.ts" {
  interface Services {
    autosave: AutosaveService;
  }
}
