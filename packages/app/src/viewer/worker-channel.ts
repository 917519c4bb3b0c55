import { FarlifeError } from "@farlife/engine";
import { wrap } from "comlink";
import type { Refusal } from "../common/messages.ts";
import type { RemoteServices } from "../worker/remote.ts";

type Calls = Record<string, Record<string, (...args: unknown[]) => Promise<unknown>>>;

/** An object that has every name as a member. */
const everyMember = <Member>(memberOf: (name: string) => Member): Record<string, Member> =>
  new Proxy({}, { get: (_, name) => memberOf(name as string) });

const stopped = (): DOMException => new DOMException("The engine stopped.", "AbortError");

function errorOf(thrown: unknown): unknown {
  const refusal = (thrown as Partial<Refusal> | null)?.refusal;
  return refusal ? Object.assign(new FarlifeError(refusal.code, refusal.message), refusal) : thrown;
}

/**
 * The page's end of one viewer's connection to a worker. It outlives the worker, so the same `services` reach the
 * next one. A call that a dead worker will never answer is rejected, as a cancelled one is.
 */
export class WorkerChannel {
  readonly services = everyMember((service) =>
    everyMember(
      (method) =>
        (...args: unknown[]) =>
          this.#call(service, method, args),
    ),
  ) as unknown as RemoteServices;
  #connection: { readonly port: MessagePort; readonly calls: Calls } | null = null;
  /** The way to reject each call that is under way. */
  readonly #unanswered = new Set<(error: unknown) => void>();

  /** Returns the other end, for a worker. */
  connect(): MessagePort {
    const { port1, port2 } = new MessageChannel();
    this.disconnect();
    this.#connection = { port: port1, calls: wrap(port1) as unknown as Calls };
    return port2;
  }

  disconnect(): void {
    this.#connection?.port.close();
    this.#connection = null;
    for (const reject of this.#unanswered) reject(stopped());
    this.#unanswered.clear();
  }

  #call(service: string, method: string, args: unknown[]): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (!this.#connection) throw stopped();
      this.#unanswered.add(reject);
      void this.#connection.calls[service]
        [method](...args)
        .then(resolve, (thrown: unknown) => reject(errorOf(thrown)))
        .finally(() => this.#unanswered.delete(reject));
    });
  }
}
