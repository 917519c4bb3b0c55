import { makeObservable, observableRef } from "mobx";
import { explain } from "../common/errors.ts";
import { onStorageChange } from "./changes.ts";

/** What a panel lists from a store. It is read again whenever any tab changes that store, until `stop`. */
export class StoredListing<Items> {
  /** Null until they are first read. */
  items: Items | null = null;
  /** Why they could not be read. */
  problem: string | null = null;
  readonly stop: () => void;
  readonly #read: () => Promise<Items>;
  #readings = 0;

  constructor(store: string, read: () => Promise<Items>) {
    this.#read = read;
    makeObservable(this, { items: observableRef, problem: observableRef });
    this.stop = onStorageChange(store, () => this.refresh());
    void this.refresh();
  }

  async refresh(): Promise<void> {
    const reading = ++this.#readings;
    const outcome = await this.#read().then(
      (items) => ({ items, problem: null }),
      (error: unknown) => ({ problem: explain(error) }),
    );
    if (reading === this.#readings) Object.assign(this, outcome);
  }
}
