import { pruneBoards, writeBoard, type Write } from "./saved-boards.ts";

const RETRY_MS = 3000;

export interface OutboxListener {
  /** A write is over. `error` is given for the first of a series of failures. */
  settled(error?: unknown): void;
  /** A summary was not written, because its cells are no longer there. */
  lost(id: string): void;
}

/** Writes that storage has yet to take. One that fails is tried again, even when its board has left the screen. */
export class Outbox {
  inFlight = 0;
  readonly #listener: OutboxListener;
  /** The latest for each record. */
  readonly #waiting = new Map<string, Write>();
  #willRetry = false;
  #isFailing = false;

  constructor(listener: OutboxListener) {
    this.#listener = listener;
  }

  get isFailing(): boolean {
    return this.#isFailing;
  }

  get waiting(): Write[] {
    return [...this.#waiting.values()];
  }

  post({ summary, bytes, replaces = [] }: Write): void {
    const earlier = this.#waiting.get(summary.id);
    const write = {
      summary,
      bytes: bytes ?? earlier?.bytes,
      replaces: [...(earlier?.replaces ?? []), ...replaces],
    };
    for (const id of replaces) this.withdraw(id);
    this.#waiting.set(summary.id, write);
    void this.#send(write);
  }

  withdraw(id: string): void {
    this.#waiting.delete(id);
    this.#isFailing &&= this.#waiting.size > 0;
  }

  async #send(write: Write): Promise<void> {
    const { id } = write.summary;
    let news: unknown;
    this.inFlight++;
    try {
      const outcome = await writeBoard(write);
      if (this.#waiting.get(id) === write) this.withdraw(id);
      if (outcome === "lost") this.#listener.lost(id);
      if (outcome === "added") await pruneBoards();
    } catch (error) {
      if (!this.#isFailing) news = error;
      this.#isFailing = this.#waiting.size > 0;
      if (!this.#willRetry) setTimeout(() => void this.#sendAgain(), RETRY_MS);
      this.#willRetry = true;
    }
    this.inFlight--;
    this.#listener.settled(news);
  }

  async #sendAgain(): Promise<void> {
    // Storage may be full of boards that were only looked at. If it is beyond that, the writes will say so.
    if (this.#waiting.size > 0) await pruneBoards({ makeRoom: true }).catch(() => {});
    this.#willRetry = false;
    for (const write of this.waiting) void this.#send(write);
  }
}
