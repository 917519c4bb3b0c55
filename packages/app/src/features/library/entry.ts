/** The library as the worker holds it: groups of entries, whether built in, saved, or from a collection. */
import type { Scene } from "@farlife/engine";
import type { Loaded } from "../../app/files.ts";
import type { Thumbnail } from "../../worker/thumbnail.ts";

export interface Entry {
  readonly id: string;
  readonly name: string;
  /** Other names that a search should find. */
  readonly aliases?: readonly string[];
  /** What it is or does, in a few words. For a failure, the cause. */
  readonly facts: string;
  /** Where it was in its collection. */
  readonly path?: string;
  readonly author?: string;
  readonly comments?: string;
  /** It is a file that did not open. */
  readonly isFailure?: boolean;
  thumbnail?(): Promise<Thumbnail | null>;
  /** A stamp of a builder's part leaves out the signal that shows it at work. A rule file has no pattern to load. */
  load?(options: { invert?: boolean; asStamp?: boolean }): Promise<Partial<Loaded> & { scene: Scene }>;
  /** Moves it to the bin. Returns its id there, or null if it had gone already. */
  remove?(): Promise<string | null>;
}

export interface Group {
  readonly id: string;
  readonly title: string;
  readonly kind: "saved" | "rules" | "collection" | "built in";
  readonly about?: string;
  readonly entries: readonly Entry[];
  remove?(): Promise<string | null>;
}
