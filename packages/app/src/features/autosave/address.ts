/**
 * Keeps the address and the board in step. A link stays in the address bar for as long as it describes the board, and
 * each entry of the browser's history names the board that was on it, for Back and Forward.
 */
import { reaction } from "mobx";
import { randomId } from "../../storage/database.ts";
import { showOpened, type AutosaveStores } from "./opening.ts";
import { boardOfReloadedLink, rememberLink } from "./tab.ts";

/** One of our links and nothing else, on any host. Mail puts it in angle brackets, and may fold it. */
const LINK =
  /^<?(?:(?:https?|file):[^\s#]*)?(?:(#v\d+\.[\w\s-]*)[.,;>)]*|(#(?:\w+=[^\s&]*&)*pattern=.*?)>?)$/s;

export const boardOfEntry = (): string | undefined => history.state?.record;

export class Address {
  readonly #stores: AutosaveStores;
  /** The last link that was opened. */
  #fragment = "";
  /** While a board is on its way, the frames still tell of the one before. */
  #travels = 0;

  constructor(stores: AutosaveStores) {
    this.#stores = stores;
  }

  /** Opens the link that the page was loaded with. False if there is none, it is bad, or it has since been drawn on. */
  async start(): Promise<boolean> {
    const { board, files } = this.#stores;
    addEventListener("popstate", () => void this.#travel(() => this.#openEntry()));
    reaction(
      () => `${board.extras.autosave?.boardId} ${board.extras.autosave?.showsLink}`,
      () => this.#write(),
    );
    files.openAsLink = (text) => {
      const [, packed, readable] = LINK.exec(text.trim()) ?? [];
      const fragment = packed?.replace(/\s/g, "") ?? readable;
      return fragment ? this.#travel(() => this.#openLink(fragment, "pushState")) : null;
    };
    if (location.hash === "") return false;
    await this.#travel(
      async () =>
        (await this.#isKept(boardOfEntry() ?? boardOfReloadedLink())) ||
        this.#openLink(location.hash, "replaceState"),
    );
    return this.#fragment !== "";
  }

  async #isKept(board: string | undefined): Promise<boolean> {
    return board !== undefined && this.#stores.worker.autosave.has(board).catch(() => false);
  }

  /** A failure is reported, and leaves the board alone. */
  async #travel(open: () => Promise<unknown>): Promise<void> {
    const { notices, files, opening, viewer } = this.#stores;
    this.#travels++;
    await notices.attempt(() => files.askingForRules(async () => void (await opening.open(open))));
    await notices.attempt(() => viewer.caughtUp());
    this.#travels--;
    this.#write();
  }

  async #openEntry(): Promise<void> {
    const { board, worker, opening } = this.#stores;
    const wanted = boardOfEntry();
    const { hash } = location;
    const isKept = await this.#isKept(wanted);
    if (hash !== "" && !isKept) return this.#openLink(hash, "replaceState");
    if (wanted === board.extras.autosave?.boardId) return;
    if (isKept) return showOpened(this.#stores, await worker.autosave.openEarlier(wanted!));
    // The first visit's board is not saved until it changes, and any other may have been deleted since.
    await worker.welcome.open();
    await opening.present();
  }

  async #openLink(fragment: string, how: "pushState" | "replaceState"): Promise<void> {
    const record = randomId();
    const opened = await this.#stores.worker.autosave.openLink(fragment, record);
    this.#fragment = fragment;
    rememberLink(fragment, record);
    // A hurried Back may have moved on already.
    if (how === "pushState" || location.hash === fragment) history[how]({ record }, "", fragment);
    await showOpened(this.#stores, opened);
  }

  #write(): void {
    const { stamp, extras } = this.#stores.board;
    if (this.#travels > 0 || stamp?.ownBoard) return;
    const { boardId: record, showsLink } = extras.autosave ?? {};
    history.replaceState({ record }, "", location.href.split("#")[0] + (showsLink ? this.#fragment : ""));
  }
}
