import { makeAutoObservable, observableRef, reaction, when } from "mobx";
import { explain, isAbort } from "../common/errors.ts";
import type { Scope, Stamp } from "../common/stamp.ts";
import type { NoticeKind } from "../common/messages.ts";

export interface NoticeOptions {
  readonly kind?: NoticeKind;
  /**
   * What the notice speaks of. By default that is the board as it now stands, so the notice goes at the next edit, undo
   * or new board. A notice about the page, such as one about the library, outlives boards.
   */
  readonly scope?: Scope | "page";
  /** The notice's cause, if that is more than the board. It reads observables, and the notice goes once it is false. */
  readonly holds?: () => boolean;
  readonly action?: { readonly label: string; run(): unknown };
}

export interface Notice extends NoticeOptions {
  readonly text: string;
}

/** The board that notices speak of. */
export interface NoticeSubject {
  /** The board's stamp once all orders so far are obeyed. */
  stamp(): Promise<Stamp>;
  /** Reads observables. */
  isCurrent(stamp: Stamp, scope: Scope): boolean;
}

const MAX_NOTICES = 3;
const SLOW_MS = 300;
const LIFETIME_MS: Record<NoticeKind, number> = { info: 4000, warning: 12_000, error: 20_000 };

/** Messages over the board. Each goes when its board changes, when its cause ends, or when its time is up. */
export class NoticeStore {
  shown: readonly Notice[] = [];
  /** How many attempts are taking long enough to need a sign. */
  slowAttempts = 0;
  #subject: NoticeSubject | null = null;

  constructor() {
    makeAutoObservable(this, { shown: observableRef, attempt: false, attemptInBackground: false });
  }

  speakOf(subject: NoticeSubject): void {
    this.#subject = subject;
  }

  show(text: string, options: NoticeOptions = {}): void {
    const { kind, action, holds, scope = "change" } = options;
    const notice = this.#add(text, options);
    setTimeout(() => this.dismiss(notice), LIFETIME_MS[kind ?? (action ? "warning" : "info")]);
    if (holds) this.#keepWhile(notice, holds);
    const subject = this.#subject;
    if (!subject || scope === "page") return;
    subject.stamp().then(
      (stamp) => this.#keepWhile(notice, () => subject.isCurrent(stamp, scope)),
      // The worker has died, and there is no board to tie the notice to.
      () => {},
    );
  }

  /** Tells of a lasting condition for as long as `text`, which reads observables, gives a line. Returns a disposer. */
  showWhile(text: () => string | null, options: Pick<NoticeOptions, "kind" | "action"> = {}): () => void {
    const show = (line: string | null): void => {
      if (line) this.#keepWhile(this.#add(line, options), () => text() === line);
    };
    return reaction(text, show, { fireImmediately: true });
  }

  dismiss(notice: Notice): void {
    if (this.shown.includes(notice)) this.shown = this.shown.filter((other) => other !== notice);
  }

  /** Runs `work`, and shows its failure. If it is slow, that is shown too. */
  async attempt(work: () => unknown): Promise<void> {
    let isSlow = false;
    const timer = setTimeout(() => {
      isSlow = true;
      this.slowAttempts++;
    }, SLOW_MS);
    await this.attemptInBackground(work);
    clearTimeout(timer);
    if (isSlow) this.slowAttempts--;
  }

  /** The same for work that nobody waits for. Being cancelled is no failure. */
  async attemptInBackground(work: () => unknown): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!isAbort(error)) this.show(explain(error), { kind: "error" });
    }
  }

  #add(text: string, options: NoticeOptions): Notice {
    const notice = { text, ...options };
    this.shown = [...this.shown.filter((other) => other.text !== text), notice].slice(-MAX_NOTICES);
    return notice;
  }

  #keepWhile(notice: Notice, holds: () => boolean): void {
    when(
      () => !this.shown.includes(notice) || !holds(),
      () => this.dismiss(notice),
    );
  }
}
