import { plainForm, sameRule, withTopology, type Rule } from "@farlife/engine";
import { SYMMETRIES, type SearchObject, type SearchResult, type Symmetry } from "@farlife/engine/search";
import { proxy, wrap } from "comlink";
import { action, makeObservable, observable, observableRef } from "mobx";
import type { App } from "../../app/app.ts";
import { explain } from "../../common/errors.ts";
import type { Setting } from "../../stores/settings.ts";
import { failureOf } from "./failure.ts";
import type { Film } from "./film.ts";
import type { SearchService, Subject } from "./worker.ts";

/** The search that the panel shows. It has its own rule, so it goes on whatever becomes of the board. */
export class SearchStore {
  subject: Subject | null = null;
  result: SearchResult | null = null;
  isRunning = false;
  /** Why the result will not outlive the page. */
  storageProblem: string | null = null;
  readonly symmetry: Setting<Symmetry>;
  readonly #app: App;
  readonly #worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  readonly #service = wrap<SearchService>(this.#worker);
  readonly #failure = failureOf(this.#worker);
  readonly #films = observable.map<string, Film>({}, { deep: false });
  readonly #filming = new Map<string, Promise<Film>>();
  #run: Promise<void> = Promise.resolve();
  #lastTurn: Promise<void> = Promise.resolve();

  constructor(app: App) {
    this.#app = app;
    this.symmetry = app.settings.define<Symmetry>("search.symmetry", "C1", (value) =>
      SYMMETRIES.includes(value as Symmetry),
    );
    makeObservable<this, "update">(this, {
      subject: observableRef,
      result: observableRef,
      isRunning: observable,
      storageProblem: observable,
      update: action,
    });
  }

  /** The rule of the board's live cells, with no edges for ships to strike. */
  get ruleOfBoard(): Rule {
    return withTopology(plainForm(this.#app.board.ruleData!), null);
  }

  /** Takes up the search of this rule where it was left, in any tab. */
  start(rule: Rule, symmetry = this.symmetry.get()): Promise<void> {
    return this.#inTurn(async () => {
      if (!this.subject || !sameRule(rule, this.subject.rule) || symmetry !== this.subject.symmetry) {
        await this.#pause();
        this.symmetry.set(symmetry);
        await this.#show({ rule, symmetry });
      }
      await this.#resume();
    });
  }

  pause(): Promise<void> {
    return this.#inTurn(() => this.#pause());
  }

  startOver(): Promise<void> {
    return this.#inTurn(async () => {
      await this.#pause();
      const [subject, old] = [this.subject!, this.result!];
      const replace = async (result?: SearchResult): Promise<void> => {
        await this.#pause();
        await this.#service.forget(old).catch(() => {});
        await this.#show(subject, result);
      };
      await replace();
      const run = (): Promise<void> => this.#inTurn(() => replace(old));
      if (old.soups > 0) this.#app.notices.show("Cleared the search.", { action: { label: "Undo", run } });
    });
  }

  /** Undefined until it has been made. */
  filmOf(find: SearchObject): Film | undefined {
    void this.#film(find);
    return this.#films.get(find.apgcode);
  }

  /** Puts an object, or a soup, on the board. */
  async open(what: SearchObject | string): Promise<void> {
    const text =
      typeof what === "string"
        ? await this.#service.textOfSoup(what, this.subject!)
        : (await this.#film(what)).text;
    await this.#app.files.open(text);
  }

  #film(find: SearchObject): Promise<Film> {
    const subject = this.subject!;
    if (!this.#filming.has(find.apgcode)) {
      const filming = this.#service.filmOf(find, subject);
      const keep = action((film: Film) => subject === this.subject && this.#films.set(find.apgcode, film));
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
      this.#app.notices.attempt(() => Promise.race([work(), this.#failure]));
    return (this.#lastTurn = this.#lastTurn.then(attempt));
  }

  async #show(subject: Subject, result?: SearchResult): Promise<void> {
    this.update({
      subject,
      result: await this.#keep(result ?? (await this.#service.search({ ...subject, soups: 0 }))),
    });
  }

  async #keep(result: SearchResult): Promise<SearchResult> {
    try {
      const furthest = await this.#service.keepFurthest(result);
      this.update({ storageProblem: null });
      return furthest;
    } catch (error) {
      const isOurs = (error as Error).name === "FarlifeError";
      this.update({
        storageProblem: isOurs ? explain(error) : "The browser's storage is full, or closed to this page.",
      });
      return result;
    }
  }

  async #resume(): Promise<void> {
    if (this.isRunning) return;
    this.update({ result: await this.#keep(this.result!), isRunning: true });
    let isOver = false;
    const report = async (result: SearchResult): Promise<void> => {
      if (isOver) return;
      this.update({ result });
      await this.#keep(result);
    };
    this.#run = this.#app.notices.attempt(async () => {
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
