import { nameKey } from "@farlife/engine";
import { makeAutoObservable, observableRef } from "mobx";
import type { Listing, Group } from "./worker.ts";

/** As in "period 30", "period-30", "p30" or "P 30". */
const PERIOD = /\bp(?:eriod)?[\s:=-]*(\d+)\b/gi;

const periodsIn = (text: string): number[] => [...text.matchAll(PERIOD)].map(([, digits]) => Number(digits));

export class LibraryStore {
  builtIn: readonly Group[] | null = null;
  own: readonly Listing[] = [];
  /** Why the user's own patterns could not be listed. */
  ownProblem: string | null = null;
  query = "";
  /** The one group to show, by title. */
  only: string | null = null;

  constructor() {
    makeAutoObservable(this, { builtIn: observableRef, own: observableRef });
  }

  get groups(): readonly Group[] {
    return [{ title: "My patterns", listings: this.own }, ...(this.builtIn ?? [])].filter(
      (group) => group.listings.length > 0,
    );
  }

  /** Patterns that have every word of the query, and just its period; those that have them in their names come first. */
  get found(): readonly Group[] {
    const words = this.query.replace(PERIOD, " ").split(/\s+/).map(nameKey).filter(Boolean);
    const periods = periodsIn(this.query);
    if (words.length + periods.length === 0) {
      const chosen = this.groups.filter(({ title }) => title === this.only);
      return chosen.length > 0 ? chosen : this.groups;
    }
    const matches = (facts: string[], prose: (string | undefined)[] = []): boolean => {
      const keys = [...facts, ...prose].map((text) => nameKey(text ?? ""));
      return (
        words.every((word) => keys.some((key) => key.includes(word))) &&
        periods.every((period) => facts.flatMap(periodsIn).includes(period))
      );
    };
    const isExact = ({ name, aliases = [] }: Listing): boolean =>
      [name, ...aliases].some((other) => nameKey(other) === nameKey(this.query));
    const named: Listing[] = [];
    const related: Listing[] = [];
    for (const { title, listings } of this.groups) {
      for (const listing of listings) {
        const { name, aliases = [], facts, note, discoverer } = listing;
        if (matches([name, ...aliases])) named.push(listing);
        else if (matches([name, ...aliases, facts], [title, note, discoverer])) related.push(listing);
      }
    }
    named.sort((a, b) => Number(isExact(b)) - Number(isExact(a)));
    return [
      { title: "By name", listings: named },
      { title: "By description", listings: related },
    ].filter((group) => group.listings.length > 0);
  }

  update(change: Partial<Pick<LibraryStore, "builtIn" | "own" | "ownProblem" | "query" | "only">>): void {
    Object.assign(this, change);
  }
}

export const library = new LibraryStore();
