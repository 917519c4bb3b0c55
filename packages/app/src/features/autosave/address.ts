/**
 * Keeps the address and the board in step. A link stays in the address bar for as long as it describes the board, and
 * each entry of the browser's history names the record of the board that was on it, for Back and Forward.
 */
import { reaction } from "mobx";
import type { App } from "../../app/app.ts";
import { showOpened } from "./opening.ts";
import { randomId } from "./tab.ts";

/** One of our links and nothing else, on any host. Mail puts it in angle brackets, and may fold it. */
const LINK =
  /^\s*<?(?:(?:https?|file):[^\s#]*)?(?:(#v\d+\.[\w\s-]*)[.,;>)]*|(#(?:\w+=[^\s&]*&)*pattern=.*?)>?)\s*$/s;

export const addressWithoutFragment = (): string => location.href.split("#")[0];

export const recordOfEntry = (): string | undefined => history.state?.record;

export class Address {
  readonly #app: App;
  readonly #tab: string;
  /** The last link that was opened. */
  #fragment = "";
  /** While a board is on its way, the frames still tell of the one before. */
  #travels = 0;

  constructor(app: App, tab: string) {
    this.#app = app;
    this.#tab = tab;
  }

  /** Opens the link that the page was loaded with. False if there is none, it is bad, or it has since been drawn on. */
  async start(): Promise<boolean> {
    const app = this.#app;
    addEventListener("popstate", () => void this.#travel(() => this.#openEntry()));
    reaction(
      () => `${app.board.extras.autosave?.recordId} ${app.board.extras.autosave?.showsLink}`,
      () => this.#write(),
    );
    app.files.openAsLink = (text) => {
      const [, packed, readable] = LINK.exec(text) ?? [];
      const fragment = packed?.replace(/\s/g, "") ?? readable;
      return fragment ? this.#travel(() => this.#openLink(fragment, "pushState")) : null;
    };
    if (location.hash === "") return false;
    await this.#travel(
      async () => (await this.#isKept(recordOfEntry())) || this.#openLink(location.hash, "replaceState"),
    );
    return this.#fragment !== "";
  }

  async #isKept(record: string | undefined): Promise<boolean> {
    return record !== undefined && this.#app.worker.autosave.has(record).catch(() => false);
  }

  /** A failure is reported, and leaves the board alone. */
  async #travel(open: () => Promise<unknown>): Promise<void> {
    const app = this.#app;
    this.#travels++;
    await app.notices.attempt(() => app.opening.open(open));
    await app.notices.attempt(() => app.viewer.caughtUp());
    this.#travels--;
    this.#write();
  }

  async #openEntry(): Promise<void> {
    const app = this.#app;
    const [record, { hash }] = [recordOfEntry(), location];
    if (hash !== "" && !(await this.#isKept(record))) return this.#openLink(hash, "replaceState");
    if (record === app.board.extras.autosave?.recordId) return;
    if (record !== undefined)
      return showOpened(app, await app.worker.autosave.openEarlier(record, this.#tab));
    // Only the first visit's board is left without a record.
    await app.worker.welcome.open();
    await app.opening.present();
  }

  async #openLink(fragment: string, how: "pushState" | "replaceState"): Promise<void> {
    const record = randomId();
    const opened = await this.#app.worker.autosave.openLink(fragment, record);
    this.#fragment = fragment;
    // A hurried Back may have moved on already.
    if (how === "pushState" || location.hash === fragment) history[how]({ record }, "", fragment);
    await showOpened(this.#app, opened);
  }

  #write(): void {
    if (this.#travels > 0 || this.#app.board.stamp?.ownBoard) return;
    const { recordId: record, showsLink } = this.#app.board.extras.autosave ?? {};
    history.replaceState({ record }, "", addressWithoutFragment() + (showsLink ? this.#fragment : ""));
  }
}
