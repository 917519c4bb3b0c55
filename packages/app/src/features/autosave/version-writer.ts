/** Turns the stretches of a board's history into stored versions, each of them once. */
import {
  encodeSavedBoard,
  encodeSavedPatch,
  sceneOfStart,
  type Scene,
  type Stretch,
  type Universe,
  type Version,
} from "@farlife/engine";
import { keysUnder, randomId, readStore } from "../../storage/database.ts";
import { thumbnailOf } from "../../worker/thumbnail.ts";
import type { Write } from "./outbox.ts";
import { RECORD_VERSION, type BoardSummary, type VersionRecord } from "./records.ts";

/** A stroke that goes on within this time replaces its shorter self, and so ends up as one version. */
const STROKE_MS = 2000;

const looksOf = ({ pattern, rule, generation }: Scene): BoardSummary => ({
  rule: rule.text,
  generation,
  population: pattern.population,
  thumbnail: thumbnailOf(pattern, rule),
});

function cellsOf({ parent, patch, checkpoints, start }: Stretch): Uint8Array {
  if (!parent) return encodeSavedBoard({ scene: checkpoints[0], start: sceneOfStart(start) });
  return patch ? encodeSavedPatch(patch) : encodeSavedBoard({ scene: checkpoints[0] });
}

function writesOf(record: VersionRecord, stretch: Stretch): Write[] {
  const bytes = cellsOf(stretch);
  return [
    { store: "versions", key: record.id, value: record },
    { store: "cells", key: record.id, value: bytes, byteLength: bytes.length },
  ];
}

export class VersionWriter {
  readonly #board: string;
  readonly #ids = new WeakMap<Version, string>();
  /** The ids that storage has been given, the first being a start. */
  #stored = new Set<string>();
  /** The timelines that were saved since storage was last checked. */
  readonly #unchecked = new Set<Stretch>();
  /** The last version that was written, and the undo step that it is part of. */
  #last: { readonly record: VersionRecord; readonly step: number } | null = null;

  constructor(board: string) {
    this.#board = board;
  }

  idOf({ version }: Stretch): string | undefined {
    return this.#ids.get(version);
  }

  /** Notes that the timeline ending in `tip` was loaded from the versions `ids`, which are in order. */
  recognise(tip: Stretch, ids: readonly string[]): void {
    this.#stored = new Set(ids);
    let stretch: Stretch | null = tip;
    for (const id of ids.toReversed()) {
      if (stretch) this.#ids.set(stretch.version, id);
      stretch = stretch?.parent ?? null;
    }
  }

  /** The writes for as much of the timeline as is not stored yet. `looks` are those of the board as it stands. */
  writesFor({ stretches, lastChange }: Universe, looks: BoardSummary, savedAt: number): Write[] {
    this.#unchecked.add(stretches.tip);
    return this.#unstoredUpTo(stretches.tip).flatMap((stretch, index, all) => {
      const isOnScreen = stretch === stretches.present && stretch.first === looks.generation;
      // Versions that are saved together keep their order within the millisecond.
      const record = this.#recordOf(stretch, savedAt + index / all.length, isOnScreen ? looks : undefined);
      return [...writesOf(record, stretch), ...this.#dropShorterStroke(record, lastChange)];
    });
  }

  /**
   * The board may have been pruned, or deleted for good in another tab, while this session had it on screen or in its
   * history. If so, this gives the writes that make the timelines saved since whole again.
   */
  async writesToRepair(): Promise<Write[]> {
    const tips = [...this.#unchecked];
    this.#unchecked.clear();
    if (tips.length === 0) return [];
    // A board's versions are deleted all together, so it is enough to look for one.
    const [start] = this.#stored;
    const left = await readStore("versions", async (store) =>
      (await store.getKey(start)) ? null : store.getAllKeys(keysUnder(this.#board)),
    );
    if (!left) return [];
    this.#stored = new Set();
    return tips
      .flatMap((tip) =>
        this.#unstoredUpTo(tip).map((stretch) => ({ stretch, record: this.#recordOf(stretch, Date.now()) })),
      )
      .flatMap(({ stretch, record }) => (left.includes(record.id) ? [] : writesOf(record, stretch)));
  }

  #unstoredUpTo(tip: Stretch): Stretch[] {
    const found: Stretch[] = [];
    for (let stretch: Stretch | null = tip; stretch; stretch = stretch.parent) {
      if (this.#stored.has(this.idOf(stretch) ?? "")) break;
      found.push(stretch);
    }
    return found.reverse();
  }

  /** It counts as stored from here on. */
  #recordOf(stretch: Stretch, savedAt: number, looks?: BoardSummary): VersionRecord {
    const { parent, first, checkpoints, version } = stretch;
    const patch = parent && stretch.patch;
    const id = this.idOf(stretch) ?? `${this.#board}/${randomId()}`;
    this.#ids.set(version, id);
    this.#stored.add(id);
    return {
      version: RECORD_VERSION,
      id,
      parent: parent && this.idOf(parent)!,
      generation: parent ? first : checkpoints[0].generation,
      patch: patch && {
        drawn: patch.add.subtract(patch.remove).population,
        erased: patch.remove.subtract(patch.add).population,
      },
      isEdit: version.isEdited,
      savedAt,
      looks: patch ? looks : looksOf(checkpoints[0]),
    };
  }

  /** History joins the parts of a stroke by replacing its stretch with one that has the same parent. */
  #dropShorterStroke(record: VersionRecord, step: number): Write[] {
    const last = this.#last;
    this.#last = { record, step };
    const isSameStroke =
      last?.step === step && record.parent !== null && last.record.parent === record.parent;
    if (!isSameStroke || record.savedAt - last.record.savedAt > STROKE_MS) return [];
    return [
      { store: "versions", key: last.record.id },
      { store: "cells", key: last.record.id },
    ];
  }
}
