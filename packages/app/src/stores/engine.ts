import { wrap, type Remote } from "comlink";
import { action, makeObservable, observable } from "mobx";
import type { WorkerApi } from "../worker/main.ts";
import type { Backup } from "../worker/messages.ts";
import type { RemoteServices, Services } from "../worker/services.ts";

/** After this many deaths within the time, restarting is clearly no cure. */
const GIVE_UP = { deaths: 4, withinMs: 10_000 };

const stopped = (): DOMException => new DOMException("The engine stopped.", "AbortError");

/** One worker, from its start to its death. */
class Connection {
  readonly #worker = new Worker(new URL("../worker/main.ts", import.meta.url), { type: "module" });
  readonly #api: Remote<WorkerApi> = wrap(this.#worker);
  readonly #pending = new Set<(error: Error) => void>();
  readonly #onDeath: () => void;
  #alive = true;

  constructor(onDeath: () => void) {
    this.#onDeath = onDeath;
    this.#worker.addEventListener("error", (event) => {
      event.preventDefault();
      this.close();
    });
    // A worker that is killed sends no event, but its locks are let go. Only secure contexts have locks.
    if (isSecureContext) {
      const lock = `farlife-worker-${crypto.randomUUID()}`;
      this.#api
        .holdLock(lock)
        .then(() => navigator.locks.request(lock, () => this.close()))
        .catch(console.warn);
    }
  }

  call(service: keyof Services, method: string, args: unknown[]): Promise<unknown> {
    if (!this.#alive) return Promise.reject(stopped());
    return new Promise((resolve, reject) => {
      this.#pending.add(reject);
      void this.#api
        .call(service, method, args)
        .then(resolve, reject)
        .finally(() => this.#pending.delete(reject));
    });
  }

  close(): void {
    if (!this.#alive) return;
    this.#alive = false;
    this.#worker.terminate();
    for (const reject of this.#pending) reject(stopped());
    this.#onDeath();
  }
}

/** The page's link to the worker. It replaces a worker that dies, and gives the new one the last good board. */
export class EngineStore {
  restarts = 0;
  /** The worker keeps dying, and is no longer replaced. */
  failed = false;
  readonly services: RemoteServices;
  #connection = new Connection(() => this.replaceWorker());
  #backup: Backup | null = null;
  #deaths: number[] = [];

  constructor() {
    makeObservable(this, { restarts: observable, failed: observable, replaceWorker: action });
    const lookUp = <Value>(make: (key: string) => Value): object =>
      new Proxy({}, { get: (_, key) => (typeof key === "string" && key !== "then" ? make(key) : undefined) });
    this.services = lookUp((service) =>
      lookUp(
        (method) =>
          (...args: unknown[]) =>
            this.#connection.call(service as keyof Services, method, args),
      ),
    ) as RemoteServices;
    void this.#keepBackups();
  }

  /** For a worker in a state that cannot be trusted. */
  restart(): void {
    this.#connection.close();
  }

  replaceWorker(): void {
    const now = performance.now();
    this.#deaths = [...this.#deaths.filter((time) => now - time < GIVE_UP.withinMs), now];
    this.failed = this.#deaths.length >= GIVE_UP.deaths;
    if (this.failed) return;
    this.#connection = new Connection(() => this.replaceWorker());
    if (this.#backup) this.services.board.restore(this.#backup).catch(() => this.restart());
    this.restarts++;
  }

  async #keepBackups(): Promise<void> {
    while (!this.failed) {
      try {
        this.#backup = await this.services.board.nextBackup();
      } catch {
        // The last backup stands until the worker, or the next one, can make another.
        await new Promise((resolve) => setTimeout(resolve, 1000));
      }
    }
  }
}
