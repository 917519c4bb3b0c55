/** The numbers from 0 up to `size`, each in a set of its own until sets are joined. */
export class DisjointSets {
  readonly #parents: number[];

  constructor(size: number) {
    this.#parents = Array<number>(size);
    for (let i = 0; i < size; i++) this.#parents[i] = i;
  }

  /** The member that stands for the set. */
  rootOf(member: number): number {
    const parents = this.#parents;
    while (parents[member] !== member) {
      parents[member] = parents[parents[member]];
      member = parents[member];
    }
    return member;
  }

  /** The root of `kept` goes on standing for both sets. */
  join(kept: number, other: number): void {
    this.#parents[this.rootOf(other)] = this.rootOf(kept);
  }

  /** For each member, the number of its set. Sets are numbered from 0, in the order of their first members. */
  labels(): number[] {
    const labels = this.#parents.map(() => -1);
    let count = 0;
    for (let i = 0; i < labels.length; i++) {
      const root = this.rootOf(i);
      if (labels[root] < 0) labels[root] = count++;
      labels[i] = labels[root];
    }
    return labels;
  }

  /** Sorts one item for each member into the sets. */
  group<Item>(items: readonly Item[]): Item[][] {
    const groups: Item[][] = [];
    this.labels().forEach((label, i) => (groups[label] ??= []).push(items[i]));
    return groups;
  }
}
