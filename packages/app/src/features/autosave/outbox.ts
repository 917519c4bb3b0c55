import { explain } from "../../common/errors.ts";
import { changeStores, keysUnder, readStore } from "../../storage/database.ts";
import { commitEarly, TAKES_TURNS } from "../../storage/transaction.ts";
import { pruneBoards } from "./pruning.ts";

const STORES = ["boards", "versions", "cells"] as const;
type Store = (typeof STORES)[number];

const RETRY_MS = 3000;
/** A reload can come at any moment, so small writes do not wait for those under way, up to these limits. */
const EAGER = { bytes: 2 ** 17, transactions: TAKES_TURNS ? 1 : 8 };

/** Without a value, the record is deleted. */
export interface Write {
  readonly store: Store;
  readonly key: string;
  readonly value?: object;
  readonly byteLength?: number;
}

/**
 * The autosave's records on their way to storage. Each transaction has all that is not yet known to be stored, so
 * storage never holds a version without its parent. What is refused is tried again, and can be read meanwhile.
 */
export class Outbox {
  /** Why storage refused the last write, if it did. */
  problem: string | null = null;
  readonly #waiting = new Map<string, Write>();
  readonly #onSettled: () => void;
  #transactions = 0;
  #hasUnsent = false;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(onSettled: () => void) {
    this.#onSettled = onSettled;
  }

  get isEmpty(): boolean {
    return this.#waiting.size === 0;
  }

  waitingIn(store: Store): Write[] {
    return [...this.#waiting.values()].filter((write) => write.store === store);
  }

  post(writes: readonly Write[]): void {
    for (const write of writes) this.#waiting.set(`${write.store} ${write.key}`, write);
    this.#hasUnsent = true;
    this.#sendIfDue();
  }

  /** The records of a store, or of one board in it, as they will be once all is written. */
  async getAll(store: "boards" | "versions", board?: string): Promise<unknown[]> {
    const waiting = this.waitingIn(store).filter(({ key }) => !board || key.startsWith(`${board}/`));
    const reading = readStore(store, (records) => records.getAll(board && keysUnder(board)));
    const stored = (await this.#orWhatWaits(reading)) as { id: string }[];
    const records = new Map<string, unknown>(stored.map((record) => [record.id, record]));
    for (const { key, value } of waiting) records.set(key, value);
    return [...records.values()].filter((value) => value !== undefined);
  }

  async getCells(keys: readonly string[]): Promise<unknown[]> {
    const waiting = keys.map((key) => this.#waiting.get(`cells ${key}`));
    const reading = readStore("cells", (store) => Promise.all(keys.map((key) => store.get(key))));
    const stored = await this.#orWhatWaits(reading);
    return waiting.map((write, i) => (write ? write.value : stored[i]));
  }

  async #orWhatWaits(reading: Promise<unknown[]>): Promise<unknown[]> {
    try {
      return await reading;
    } catch (error) {
      if (this.isEmpty) throw error;
      return [];
    }
  }

  #sendIfDue(): void {
    if (!this.#hasUnsent || this.#retry !== undefined || this.#transactions >= EAGER.transactions) return;
    const writes = [...this.#waiting.values()];
    const byteLength = writes.reduce((sum, write) => sum + (write.byteLength ?? 0), 0);
    if (this.#transactions === 0 || byteLength <= EAGER.bytes) void this.#send(writes);
  }

  async #send(writes: readonly Write[]): Promise<void> {
    this.#hasUnsent = false;
    this.#transactions++;
    try {
      await changeStores([...STORES], async (transaction) => {
        for (const { store, key, value } of writes) {
          const target = transaction.objectStore(store);
          const request = value ? target.put(value, target.keyPath ? undefined : key) : target.delete(key);
          // The transaction fails with it, and says why.
          request.catch(() => {});
        }
        commitEarly(transaction);
      });
      for (const write of writes) {
        const name = `${write.store} ${write.key}`;
        if (this.#waiting.get(name) === write) this.#waiting.delete(name);
      }
      this.problem = null;
    } catch (error) {
      this.problem = explain(error);
      this.#retry ??= setTimeout(() => void this.#tryAgain(), RETRY_MS);
    }
    this.#transactions--;
    this.#sendIfDue();
    this.#onSettled();
  }

  async #tryAgain(): Promise<void> {
    // Storage may be full of boards that were only looked at. If it is beyond that, the write will say so.
    await pruneBoards(true).catch(() => {});
    this.#retry = undefined;
    this.post([]);
  }
}
