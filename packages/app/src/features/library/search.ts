import { nameKey } from "@farlife/engine";
import type { Entry, Group } from "./entry.ts";

/** As in "period 30", "period-30", "p30" or "P 30". */
const PERIOD = /\bp(?:eriod)?[\s:=-]*(\d+)\b/gi;

const periodsIn = (text: string): number[] => [...text.matchAll(PERIOD)].map(([, digits]) => Number(digits));

/** Some of an entry's text, ready to be compared. */
interface SearchText {
  /** Without case, accents and punctuation. */
  readonly key: string;
  readonly periods: readonly number[];
}

interface Texts {
  readonly names: readonly string[];
  readonly byName: SearchText;
  readonly byAnything: SearchText;
}

interface Ranked {
  readonly entry: Entry;
  readonly rank: number;
}

const searchable = new WeakMap<Entry, Texts>();

const inOrder = (found: Ranked[]): Entry[] => found.sort((a, b) => a.rank - b.rank).map(({ entry }) => entry);

/** As `nameKey`, but the words stay apart. */
const proseKey = (text: string): string =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\s]/gu, "");

function textsOf(entry: Entry, group: Group): Texts {
  if (!searchable.has(entry)) {
    const { name, aliases = [], facts, author, path, comments } = entry;
    const names = [name, ...aliases].map(nameKey);
    const byName = { key: names.join(" "), periods: periodsIn([name, ...aliases].join(" ")) };
    const isBuiltIn = group.kind === "built in";
    const prose = [facts, author, path, comments, isBuiltIn ? group.title : ""].join(" ");
    // A built-in note may speak of other patterns' periods, but its facts give its own. A file has only its comments.
    const periods = [...byName.periods, ...periodsIn(isBuiltIn ? facts : prose)];
    searchable.set(entry, {
      names,
      byName,
      byAnything: { key: `${byName.key} ${proseKey(prose)}`, periods },
    });
  }
  return searchable.get(entry)!;
}

/** The entries that have every word of the query, and just its period: in their names, or else anywhere. The best come first. */
export function search(groups: readonly Group[], query: string): { named: Entry[]; related: Entry[] } {
  const words = query.replace(PERIOD, " ").split(/\s+/).map(nameKey).filter(Boolean);
  const periods = periodsIn(query);
  const whole = nameKey(query);
  const matches = (text: SearchText): boolean =>
    words.every((word) => text.key.includes(word)) &&
    periods.every((period) => text.periods.includes(period));
  const named: Ranked[] = [];
  const related: Ranked[] = [];
  for (const group of groups) {
    for (const entry of group.entries) {
      const { names, byName, byAnything } = textsOf(entry, group);
      if (entry.isFailure) {
        if (matches(byName)) related.push({ entry, rank: 2 });
      } else if (names.includes(whole)) named.push({ entry, rank: 0 });
      else if (matches(byName)) named.push({ entry, rank: names[0].startsWith(whole) ? 1 : 2 });
      else if (matches(byAnything))
        related.push({ entry, rank: words.some((word) => names.includes(word)) ? 0 : 1 });
    }
  }
  return { named: inOrder(named), related: inOrder(related) };
}
