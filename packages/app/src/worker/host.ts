/** Runs a worker that holds any number of boards. Each is reached through a port of its own. */
import { FarlifeError, Universe, type Threads } from "@farlife/engine";
import { expose } from "comlink";
import type { Refusal } from "../common/messages.ts";
import { once } from "../common/once.ts";
import { Queue } from "../common/queue.ts";
import { BoardService } from "./board-service.ts";
import type { ServiceTable } from "./remote.ts";
import { crashOnTrap, Session } from "./session.ts";
import { Streams } from "./streams.ts";
import { TripService } from "./trip-service.ts";

type LoadService = () => Promise<{ createService(session: Session): object }>;

type Methods = Record<string | symbol, (...args: unknown[]) => unknown>;

/** Its calls edit the cells as the user saw them, so later calls wait while it is downloaded. */
const NEVER_OVERTAKEN = "selection";
/** These do not wait even then, so that the user can still look around and cancel. */
const URGENT = new Set<keyof Methods>(["setView", "beginTask", "endTask"]);

/**
 * Stands in for a service that may not be loaded yet. A call goes to the board that the page shows, which has an
 * instance of its own. Any call may change the board, so a frame follows it.
 */
function standIn(own: Session, name: string, load: LoadService, turns: Queue): object {
  const instances = new WeakMap<Session, () => Promise<object>>();
  const start = async (session: Session): Promise<object> => {
    const started = (await load()).createService(session);
    session.services.set(name, started);
    return started;
  };
  const call = async (method: keyof Methods, args: unknown[]): Promise<unknown> => {
    const session = own.trip ?? own;
    if (!instances.has(session))
      instances.set(
        session,
        once(() => start(session)),
      );
    const service = instances.get(session)!;
    try {
      if (!URGENT.has(method)) await turns.add(async () => name === NEVER_OVERTAKEN && service());
      return await ((await service()) as Methods)[method](...args);
    } catch (error) {
      crashOnTrap(error);
      if (!(error instanceof FarlifeError)) throw error;
      const { code, message, missingRule } = error;
      throw { refusal: { code, message, missingRule } } satisfies Refusal;
    } finally {
      session.pageActed.raise();
      session.redraw();
    }
  };
  return new Proxy(
    {},
    {
      get:
        (_, method) =>
        (...args: unknown[]) =>
          call(method, args),
    },
  );
}

export class Host {
  readonly #table: ServiceTable;
  readonly #threads: Threads | undefined;

  constructor(table: ServiceTable, threads?: Threads) {
    this.#table = {
      board: async () => ({ createService: (session) => new BoardService(session) }),
      trips: async () => ({
        createService: (session) => new TripService(session, async () => new Universe({ threads })),
      }),
      ...table,
    };
    this.#threads = threads;
  }

  /** Makes an empty board. All of its services share the port, so calls arrive in the order they were made. */
  async openBoard(port: MessagePort): Promise<void> {
    const session = new Session(new Universe({ threads: this.#threads }));
    const turns = new Queue();
    const services = Object.entries(this.#table).map(([name, load]) => [
      name,
      standIn(session, name, load, turns),
    ]);
    expose({ ...Object.fromEntries(services), streams: new Streams(session, port) }, port);
  }

  /** Takes a lock and never gives it back, so that whoever waits for it learns when this worker has died. */
  holdLock(name: string): Promise<void> {
    return new Promise((held) => void navigator.locks.request(name, () => new Promise(() => held())));
  }

  /** A worker that hangs does not answer. */
  ping(): void {}
}
