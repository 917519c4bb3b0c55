import { transfer, wrap, type Remote } from "comlink";
import { action, makeObservable, observable } from "mobx";
import type { Host } from "../worker/host.ts";

/** After this many deaths within the time, restarting is clearly no cure. */
const GIVE_UP = { deaths: 4, withinMs: 10_000 };
const PING_MS = 1000;
/**
 * How many pings' time a worker may be silent. They are counted, not timed, so that a computer's sleep is no hang.
 * Some steps of a task, such as parsing a huge file, cannot pause, and there the user has a Cancel button.
 */
const PATIENCE = { usual: 12, inTask: 120 };

/** An idle worker is kept this long, since a viewer that is disposed of is often replaced at once. */
const LINGER_MS = 1000;

/** One board's user. */
export interface Client {
  readonly hasTask: boolean;
  /** Gives the port on which a fresh worker is to serve the board. */
  connect(): MessagePort;
  disconnect(): void;
}

/** One worker, from its start to its death. */
class Connection {
  readonly #worker: Worker;
  readonly #host: Remote<Host>;
  readonly #onDeath: () => void;
  readonly #watchdog: ReturnType<typeof setInterval>;
  #missedPings = 0;
  #alive = true;

  constructor(worker: Worker, patience: () => number, onDeath: () => void, usesLock: boolean) {
    this.#worker = worker;
    this.#host = wrap(worker);
    this.#onDeath = onDeath;
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      this.die();
    });
    if (usesLock) {
      const lock = `farlife-worker-${Math.random()}`;
      this.#host
        .holdLock(lock)
        .then(() => navigator.locks.request(lock, () => this.die()))
        .catch(console.warn);
    }
    // A slow download is no hang, so the count starts with the first answer.
    let hasAnswered = false;
    const ping = async (): Promise<void> => {
      await this.#host.ping();
      this.#missedPings = 0;
      hasAnswered = true;
    };
    void ping();
    this.#watchdog = setInterval(() => {
      if (!hasAnswered) return;
      if (this.#missedPings++ === 0) void ping();
      else if (this.#missedPings > patience()) this.die();
    }, PING_MS);
  }

  serve(client: Client): void {
    const port = client.connect();
    this.#host.openBoard(transfer(port, [port])).catch(() => this.die());
  }

  die(): void {
    if (!this.#alive) return;
    this.close();
    this.#onDeath();
  }

  close(): void {
    this.#alive = false;
    clearInterval(this.#watchdog);
    this.#worker.terminate();
  }
}

/** The worker that viewers share. It runs while any of them needs it, and is replaced if it dies or hangs. */
export class EngineStore {
  restarts = 0;
  /** The worker keeps dying, and is no longer replaced. */
  failed = false;
  readonly #startWorker: () => Worker;
  readonly #usesLock: boolean;
  readonly #clients = new Set<Client>();
  #connection: Connection | null = null;
  #deaths: number[] = [];
  #lingering: ReturnType<typeof setTimeout> | undefined;

  /** A worker that is killed sends no event, but its locks are let go. Without `usesLock` it is taken to hang. */
  constructor(startWorker: () => Worker, { usesLock = false }: { usesLock?: boolean } = {}) {
    this.#startWorker = startWorker;
    this.#usesLock = usesLock;
    makeObservable<this, "replaceWorker">(this, {
      restarts: observable,
      failed: observable,
      replaceWorker: action,
    });
  }

  attach(client: Client): void {
    clearTimeout(this.#lingering);
    this.#clients.add(client);
    if (this.failed) return;
    try {
      this.#connection ??= this.#connect();
    } catch {
      // A page's security policy may refuse the worker outright.
      this.failed = true;
      return;
    }
    this.#connection.serve(client);
  }

  detach(client: Client): void {
    client.disconnect();
    this.#clients.delete(client);
    if (this.#clients.size > 0) return;
    this.#lingering = setTimeout(() => {
      this.#connection?.close();
      this.#connection = null;
    }, LINGER_MS);
  }

  /** For a worker in a state that cannot be trusted. */
  restart(): void {
    this.#connection?.die();
  }

  #connect(): Connection {
    const patience = (): number =>
      [...this.#clients].some(({ hasTask }) => hasTask) ? PATIENCE.inTask : PATIENCE.usual;
    return new Connection(this.#startWorker(), patience, () => this.replaceWorker(), this.#usesLock);
  }

  private replaceWorker(): void {
    const now = performance.now();
    this.#deaths = [...this.#deaths.filter((time) => now - time < GIVE_UP.withinMs), now];
    this.failed = this.#deaths.length >= GIVE_UP.deaths;
    this.#connection = null;
    for (const client of this.#clients) {
      client.disconnect();
      this.attach(client);
    }
    if (!this.failed) this.restarts++;
  }
}
