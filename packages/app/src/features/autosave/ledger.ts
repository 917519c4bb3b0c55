/**
 * Which record a board saves to. A record is overwritten only by a version that holds all of its work, so undo, Reset,
 * an edit in the past and a wipe each leave the record as it was, and go on in another.
 */
import type { Version } from "@farlife/engine";
import type { BoardSummary } from "./saved-boards.ts";

export interface Entry {
  readonly summary: BoardSummary;
  readonly version: Version;
}

function descends(version: Version | null, ancestor: Version): boolean {
  while (version && version !== ancestor) version = version.parent;
  return version !== null;
}

/** The records that this page may write to, with the version that each holds. */
export class Ledger {
  readonly #entries = new Map<string, Entry>();

  get(id: string | undefined): Entry | undefined {
    return id === undefined ? undefined : this.#entries.get(id);
  }

  set(entry: Entry): void {
    this.#entries.set(entry.summary.id, entry);
  }

  delete(id: string): void {
    this.#entries.delete(id);
  }

  /** Whether a record, other than `except`, holds the work of `version`. */
  covers(version: Version, except?: Entry): boolean {
    return [...this.#entries.values()].some((entry) => entry !== except && descends(entry.version, version));
  }

  /**
   * Where `version` goes, `last` having had the board until now: over a record, or else to a new one. `last` is
   * needless if that leaves its work in two places.
   */
  place(version: Version, last?: Entry): { over?: Entry; isLastNeedless: boolean } {
    const byVersion = new Map([...this.#entries.values()].map((entry) => [entry.version, entry]));
    let nearest: Version | null = version;
    while (nearest && !byVersion.has(nearest)) nearest = nearest.parent;
    const continued = nearest ? byVersion.get(nearest) : undefined;
    if (!last || last === continued) return { over: continued, isLastNeedless: false };
    // A series of undos needs one record for where it began, and one for where it has got to.
    const isPassing = descends(last.version, version) && this.covers(last.version, last);
    if (!continued) return { over: isPassing ? last : undefined, isLastNeedless: false };
    return { over: continued, isLastNeedless: isPassing || descends(version, last.version) };
  }
}
