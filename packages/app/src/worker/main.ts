/** The worker that owns the universe. The page reaches it through `WorkerApi` alone. */
import { createUniverse } from "@farlife/engine";
import { expose } from "comlink";
import { BoardService } from "./board-service.ts";
import { LAZY_SERVICES, type Services } from "./services.ts";
import { crashOnTrap, Session } from "./session.ts";

const MAX_THREADS = 8;

type Methods = Record<string, (...args: unknown[]) => unknown>;

function startHelper(job: unknown): void {
  new Worker(new URL("./helper.ts", import.meta.url), { type: "module" }).postMessage(job);
}

class WorkerApi {
  readonly #session = createUniverse({
    threads: crossOriginIsolated
      ? { count: Math.min(MAX_THREADS, navigator.hardwareConcurrency), start: startHelper }
      : undefined,
  }).then((universe) => new Session(universe));
  readonly #services = new Map<keyof Services, Promise<object>>();

  /** Takes a lock and never gives it back, so that whoever waits for it learns when this worker has died. */
  holdLock(name: string): Promise<void> {
    return new Promise((held) => void navigator.locks.request(name, () => new Promise(() => held())));
  }

  async call(name: keyof Services, method: string, args: unknown[]): Promise<unknown> {
    const session = await this.#session;
    if (!this.#services.has(name)) this.#services.set(name, this.#load(session, name));
    const service = (await this.#services.get(name)) as Methods;
    try {
      return await service[method](...args);
    } catch (error) {
      crashOnTrap(error);
      throw error;
    } finally {
      if (method !== "nextFrame" && method !== "nextBackup") {
        session.pageActed.raise();
        session.redraw();
      }
    }
  }

  async #load(session: Session, name: keyof Services): Promise<object> {
    const service: object =
      name === "board" ? new BoardService(session) : (await LAZY_SERVICES[name]()).createService(session);
    session.services.set(name, service);
    return service;
  }
}

export type { WorkerApi };

expose(new WorkerApi());
