/** A rule's list of neighbour counts, such as "23-a5". Letters after a count name arrangements of that many neighbours. */
import { arrangementsOf } from "@farlife/engine";

/** All eight neighbours, six on hexagons, or von Neumann's four. */
export type Neighbourhood = "" | "H" | "V";

export const NEIGHBOURS: Readonly<Record<Neighbourhood, number>> = { "": 8, H: 6, V: 4 };

export class CountList {
  readonly #neighbourhood: Neighbourhood;
  /** The counts that are listed, each with the letters that it is listed for. */
  readonly #counts = new Map<number, string[]>();

  constructor(text: string, neighbourhood: Neighbourhood) {
    this.#neighbourhood = neighbourhood;
    for (const [, digit, minus, given] of text.matchAll(/(\d)(-?)([a-z]*)/g)) {
      const count = Number(digit);
      if (count > NEIGHBOURS[neighbourhood]) continue;
      const all = this.#lettersOf(count);
      const named = all.filter((letter) => given.includes(letter));
      // Letters of another neighbourhood mean nothing here, and leave the whole count.
      const letters =
        named.length === 0 ? all : minus ? all.filter((letter) => !named.includes(letter)) : named;
      if (all.length > 0 && letters.length === 0) continue;
      this.#counts.set(count, [...new Set([...(this.#counts.get(count) ?? []), ...letters])]);
    }
  }

  /** "mixed" is for a count that is listed with only some of its letters. */
  has(count: number): boolean | "mixed" {
    const letters = this.#counts.get(count);
    if (!letters) return false;
    return letters.length === this.#lettersOf(count).length || "mixed";
  }

  hasLetter(count: number, letter: string): boolean {
    return this.#counts.get(count)?.includes(letter) ?? false;
  }

  /** The list's text with a count put in whole, or taken out if it is there whole. */
  toggling(count: number): string {
    return this.#with(count, this.has(count) === true ? null : this.#lettersOf(count));
  }

  togglingLetter(count: number, toggled: string): string {
    const letters = this.#lettersOf(count).filter(
      (letter) => this.hasLetter(count, letter) !== (letter === toggled),
    );
    return this.#with(count, letters.length > 0 ? letters : null);
  }

  toString(): string {
    return this.#spell(this.#counts);
  }

  #lettersOf(count: number): string[] {
    return arrangementsOf(count, this.#neighbourhood).map(({ letter }) => letter);
  }

  #with(count: number, letters: string[] | null): string {
    const counts = new Map(this.#counts);
    if (letters) counts.set(count, letters);
    else counts.delete(count);
    return this.#spell(counts);
  }

  #spell(counts: ReadonlyMap<number, string[]>): string {
    const spellCount = ([count, letters]: [number, string[]]): string => {
      const lacking = this.#lettersOf(count).filter((letter) => !letters.includes(letter));
      if (lacking.length === 0) return String(count);
      return lacking.length + 1 < letters.length
        ? `${count}-${lacking.join("")}`
        : count + letters.toSorted().join("");
    };
    return [...counts]
      .sort(([a], [b]) => a - b)
      .map(spellCount)
      .join("");
  }
}
