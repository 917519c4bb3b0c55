/** Runs the transactions of every IndexedDB database that the page has. */
import type { IDBPTransaction } from "idb";
import { Queue } from "../common/queue.ts";

type AnyTransaction = Pick<IDBPTransaction, "abort" | "commit" | "done"> & {
  readonly objectStoreNames: DOMStringList;
  objectStore(name: string): { getKey(key: string): Promise<unknown> };
};

/** They are counted, not timed, so that a busy thread or a computer's sleep is no hang. */
const PATIENT_SECONDS = 10;

/**
 * If a worker of WebKit ends with two transactions open, or with one that it has told to commit, the database runs no
 * more of them for any page (WebKit bug 324094). A reload can end a worker at any moment, so there it does neither.
 */
export const TAKES_TURNS =
  "WorkerGlobalScope" in globalThis && /AppleWebKit(?!.*Chrome\/)/.test(navigator.userAgent);
const turns = new Queue();

/** A browser's storage can hang instead of failing. This turns that into a `TimeoutError`. */
export function inTime<Answer>(answer: Promise<Answer>): Promise<Answer> {
  return new Promise((resolve, reject) => {
    let seconds = 0;
    const timer = setInterval(() => {
      if (++seconds < PATIENT_SECONDS) return;
      clearInterval(timer);
      reject(new DOMException("Storage does not answer.", "TimeoutError"));
    }, 1000);
    answer.then(resolve, reject).finally(() => clearInterval(timer));
  });
}

/** Runs `work` in the transaction that `begin` opens, which is written whole or not at all, and waits for its end. */
export function transact<Transaction extends AnyTransaction, Result>(
  begin: () => Transaction,
  work: (transaction: Transaction) => Promise<Result>,
): Promise<Result> {
  const run = async (): Promise<Result> => {
    const transaction = begin();
    // Only the wait for its turn is limited: the work itself may be large.
    const begun = inTime(transaction.objectStore(transaction.objectStoreNames[0]).getKey(""));
    const working = async (): Promise<Result> => work(transaction);
    try {
      const [result] = await Promise.all([working(), begun, transaction.done]);
      return result;
    } catch (error) {
      abortIfOpen(transaction);
      throw error;
    }
  };
  return TAKES_TURNS ? turns.add(run) : run();
}

/** Call after the last write. From here it needs no more of this thread, so it survives a reload in the next moment. */
export function commitEarly(transaction: AnyTransaction): void {
  if (!TAKES_TURNS) transaction.commit();
}

function abortIfOpen(transaction: AnyTransaction): void {
  try {
    transaction.abort();
  } catch {
    // It has failed by itself, or is committed. Nothing else tells of the second.
  }
}
