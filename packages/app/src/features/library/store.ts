import { makeAutoObservable, observableRef } from "mobx";
import type { Found, Query } from "./worker.ts";

const MORE_ROWS = 100;

/** What the library's panel asks for and shows. It is kept while the panel is closed. */
class LibraryStore {
  query: Query = { text: "", group: null, failures: false, rows: {} };
  /** Null until the first answer. It may be that to an earlier query. */
  found: Found | null = null;
  /** The pattern that was last opened. */
  opened: string | null = null;

  constructor() {
    makeAutoObservable(this, { query: observableRef, found: observableRef });
  }

  /** Another query starts again with the first rows. */
  ask(change: Partial<Query>): void {
    this.query = { ...this.query, failures: false, rows: {}, ...change };
  }

  showMore(section: string, shown: number): void {
    this.query = { ...this.query, rows: { ...this.query.rows, [section]: shown + MORE_ROWS } };
  }
}

export const library = new LibraryStore();
