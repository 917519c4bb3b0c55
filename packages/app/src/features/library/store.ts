import { nameKey } from "@farlife/engine";
import { makeAutoObservable, observableRef } from "mobx";
import type { Listing, Shelf } from "./worker.ts";

export class LibraryStore {
  builtIn: readonly Shelf[] | null = null;
  own: readonly Listing[] = [];
  /** Why the user's own patterns could not be listed. */
  ownProblem: string | null = null;
  query = "";
  /** The one shelf to show, by title. */
  only: string | null = null;

  constructor() {
    makeAutoObservable(this, { builtIn: observableRef, own: observableRef });
  }

  get shelves(): readonly Shelf[] {
    return [{ title: "My patterns", listings: this.own }, ...(this.builtIn ?? [])].filter(
      (shelf) => shelf.listings.length > 0,
    );
  }

  /** Patterns that have every word of the query; those that have them in their names come first. */
  get found(): readonly Shelf[] {
    const words = this.query.split(/\s+/).map(nameKey).filter(Boolean);
    if (words.length === 0) {
      const chosen = this.shelves.filter(({ title }) => title === this.only);
      return chosen.length > 0 ? chosen : this.shelves;
    }
    const hasWords = (...texts: (string | undefined)[]): boolean => {
      const keys = texts.map((text) => nameKey(text ?? ""));
      return words.every((word) => keys.some((key) => key.includes(word)));
    };
    const isExact = ({ name, aliases = [] }: Listing): boolean =>
      [name, ...aliases].some((other) => nameKey(other) === words.join(""));
    const named: Listing[] = [];
    const related: Listing[] = [];
    for (const { title, listings } of this.shelves) {
      for (const listing of listings) {
        const { name, aliases = [], facts, note, discoverer } = listing;
        if (hasWords(name, ...aliases)) named.push(listing);
        else if (hasWords(name, title, facts, note, discoverer)) related.push(listing);
      }
    }
    named.sort((a, b) => Number(isExact(b)) - Number(isExact(a)));
    return [
      { title: "By name", listings: named },
      { title: "By description", listings: related },
    ].filter((shelf) => shelf.listings.length > 0);
  }

  update(change: Partial<Pick<LibraryStore, "builtIn" | "own" | "ownProblem" | "query" | "only">>): void {
    Object.assign(this, change);
  }
}

export const library = new LibraryStore();
