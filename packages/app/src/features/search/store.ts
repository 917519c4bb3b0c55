import { plainForm, sameRule, withTopology, type Rule } from "@farlife/engine";
import { SYMMETRIES, type SearchObject, type SearchResult, type Symmetry } from "@farlife/engine/search";
import { proxy, wrap } from "comlink";
import { action, makeObservable, observable, observableRef } from "mobx";
import type { Stores } from "../../app/app.ts";
import { explain } from "../../common/errors.ts";
import { Queue } from "../../common/queue.ts";
import { onStorageChange } from "../../storage/changes.ts";
import type { Setting } from "../../stores/settings.ts";
import { offerToPutBack } from "../bin/undo.ts";
import { binSearch, replaceSearch, SEARCHES, toStored } from "./database.ts";
import type { FindFilm } from "./film.ts";
import type { SearchSubject } from "./subject.ts";
import { failureOf } from "./worker-failure.ts";
import type { SearchService } from "./worker.ts";
import { endWithPage } from "../../common/page-cache.ts";

export type SearchStores = Stores<"board" | "commands" | "files" | "notices" | "settings" | "ui">;

/** The search that the panel shows. It has its own rule, so it goes on whatever becomes of the board. */
export class SearchStore {
  subject: SearchSubject | null = null;
  result: SearchResult | null = null;
  isRunning = false;
  /** Why the result will not outlive the page. */
  storageProblem: string | null = null;
  readonly symmetry: Setting<Symmetry>;
  readonly #stores: SearchStores;
  readonly #worker = endWithPage(new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));
  readonly #service = wrap<SearchService>(this.#worker);
  readonly #failure = failureOf(this.#worker);
  readonly #films = observable.map<string, FindFilm>({}, { deep: false });
  readonly #filming = new Map<string, Promise<FindFilm>>();
  #run: Promise<void> = Promise.resolve();
  readonly #orders = new Queue();

  constructor(stores: SearchStores) {
    this.#stores = stores;
    this.symmetry = stores.settings.define<Symmetry>("search.symmetry", "C1", (value) =>
      SYMMETRIES.includes(value as Symmetry),
    );
    makeObservable<this, "update">(this, {
      subject: observableRef,
      result: observableRef,
      isRunning: observable,
      storageProblem: observable,
      update: action,
    });
    onStorageChange(SEARCHES, () => this.#followStorage());
  }

  /** The rule of the board's live cells, with no edges for ships to strike. */
  get ruleOfBoard(): Rule {
    return withTopology(plainForm(this.#stores.board.ruleData!), null);
  }

  /** Takes up the search of this rule where it was left, in any tab. */
  start(rule: Rule, symmetry = this.symmetry.get()): Promise<void> {
    return this.#inTurn(async () => {
      if (!this.subject || !sameRule(rule, this.subject.rule) || symmetry !== this.subject.symmetry) {
        await this.#pause();
        this.symmetry.set(symmetry);
        const subject = { rule, symmetry };
        this.update({ subject, result: await this.#save(await this.#emptySearch(subject)) });
      }
      await this.#resume();
    });
  }

  pause(): Promise<void> {
    return this.#inTurn(() => this.#pause());
  }

  /** Moves the results to the bin, and leaves an empty search with a new seed. */
  clear(): Promise<void> {
    return this.#inTurn(async () => {
      await this.#pause();
      const unsaved = this.storageProblem ? await binSearch(toStored(this.result!)) : null;
      const empty = await this.#emptySearch(this.subject!);
      const saved = await replaceSearch(toStored(empty));
      this.update({ result: empty, storageProblem: null });
      offerToPutBack(this.#stores, unsaved ?? saved, "Moved the search to the bin.");
    });
  }

  /** Undefined until it has been made. */
  filmOf(find: SearchObject): FindFilm | undefined {
    void this.#film(find);
    return this.#films.get(find.apgcode);
  }

  /** Puts an object, or a soup, on the board. */
  async open(what: SearchObject | string): Promise<void> {
    const text =
      typeof what === "string"
        ? await this.#service.textOfSoup(what, this.subject!)
        : (await this.#film(what)).text;
    await this.#stores.files.open(text);
  }

  #film(find: SearchObject): Promise<FindFilm> {
    const subject = this.subject!;
    if (!this.#filming.has(find.apgcode)) {
      const filming = this.#service.filmOf(find, subject);
      const keep = action(
        (film: FindFilm) => subject === this.subject && this.#films.set(find.apgcode, film),
      );
      filming.then(keep, console.error);
      this.#filming.set(find.apgcode, filming);
    }
    return this.#filming.get(find.apgcode)!;
  }

  private update(
    changes: Partial<Pick<SearchStore, "subject" | "result" | "isRunning" | "storageProblem">>,
  ): void {
    if (changes.subject) for (const byCode of [this.#films, this.#filming]) byCode.clear();
    Object.assign(this, changes);
  }

  /** Clicks can come faster than the workers answer. */
  #inTurn(work: () => Promise<void>): Promise<void> {
    const attempt = (): Promise<void> =>
      this.#stores.notices.attempt(() => Promise.race([work(), this.#failure]));
    return this.#orders.add(attempt);
  }

  #emptySearch(subject: SearchSubject): Promise<SearchResult> {
    return this.#service.search({ ...subject, soups: 0 });
  }

  /** Shows the stored search, if it has been cleared or put back by this tab or another. */
  #followStorage(): Promise<void> {
    return this.#inTurn(async () => {
      if (!this.result) return;
      const stored = await this.#save(this.result);
      if (stored.seed === this.result.seed) return;
      if (this.isRunning)
        this.#stores.notices.show("The search has stopped, because it was cleared or replaced.", {
          scope: "page",
        });
      await this.#pause();
      this.update({ result: stored });
    });
  }

  /** Returns the search to go on from, which is the stored one unless storage is out of reach. */
  async #save(result: SearchResult): Promise<SearchResult> {
    try {
      const stored = await this.#service.saveProgress(result);
      this.update({ storageProblem: null });
      return stored;
    } catch (error) {
      this.update({ storageProblem: explain(error) });
      return result;
    }
  }

  async #resume(): Promise<void> {
    if (this.isRunning) return;
    this.update({ result: await this.#save(this.result!), isRunning: true });
    let isOver = false;
    const report = async (result: SearchResult): Promise<void> => {
      if (isOver) return;
      this.update({ result });
      if ((await this.#save(result)).seed !== result.seed) void this.#followStorage();
    };
    this.#run = this.#stores.notices.attemptInBackground(async () => {
      try {
        const kept = report(await this.#service.resume(this.subject!, this.result!, proxy(report)));
        isOver = true;
        await kept;
      } finally {
        this.update({ isRunning: false });
      }
    });
  }

  async #pause(): Promise<void> {
    await this.#service.pause();
    await this.#run;
  }
}
