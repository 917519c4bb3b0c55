/** The parsers behind the page's library and saved work: names, collections, and the versions of a board. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Outbox } from "../../packages/app/src/features/autosave/outbox.ts";
import { toBookmark } from "../../packages/app/src/features/autosave/records.ts";
import { readBoard } from "../../packages/app/src/features/autosave/version-reader.ts";
import { examine } from "../../packages/app/src/features/collections/examine.ts";
import { sourcesOf } from "../../packages/app/src/features/collections/sources.ts";
import { createUniverse, FarlifeError, libraryScene } from "../../packages/engine/src/index.ts";
import { zipOf } from "../../packages/engine/test/zip.ts";
import { checkMessage, checkScene } from "./checks.ts";
import { bytesOf, recordsOf, revive, textOf, type Target } from "./target.ts";

const COLLECTION = {
  "all/a.rle": "#N A\n3o!",
  "all/b/b.cells": "!Name: B\nOO\nOO",
  "all/c.rle": "#r Own\nA!",
};

/** Each file of a zip is listed with a name, or with why it cannot be opened. */
async function parseCollection(input: Uint8Array): Promise<void> {
  const sources = await sourcesOf([{ path: "", file: new File([input.slice()], "all.zip") }]);
  for (const { path, read } of sources) {
    const { listed, thumbnail } = await examine(path, await read(), () => null);
    if ("problem" in listed) checkMessage(listed.problem);
    else assert(typeof listed.name === "string" && thumbnail);
  }
}

/** The dumped database's first board, with its cells under their keys. */
function storedBoard(): { records: Uint8Array; cells: Record<string, unknown> } {
  const dump = readFileSync(new URL("../browser/samples/database-v2.json", import.meta.url), "utf8");
  const { boards, versions } = JSON.parse(dump);
  const records = [Object.values(boards)[0], ...Object.values(versions).slice(0, 2)];
  return { records: Buffer.from(JSON.stringify(records)), cells: JSON.parse(dump, revive).cells };
}

/** The board opens as the page opens it, and its timeline can be walked. */
async function parseVersions(input: Uint8Array, cells: Record<string, unknown>): Promise<void> {
  const [record = {}, ...versions] = recordsOf(input);
  const bookmark = toBookmark(record);
  if (!bookmark) throw new FarlifeError("input", "the bookmark is passed over");
  const outbox = {
    getAll: async () => versions,
    getCells: async (keys: string[]) => keys.map((key) => cells[key]),
  };
  const { scene, start, course } = await readBoard(outbox as unknown as Outbox, bookmark);
  const universe = await createUniverse();
  try {
    universe.restore(scene, { start, course });
    await universe.goTo(bookmark.generation);
    await checkScene(universe.scene);
    await universe.goTo(universe.timeline.start);
  } finally {
    universe.dispose();
  }
}

export function libraryTargets(): Record<string, Target> {
  const { records, cells } = storedBoard();
  return {
    "pattern-name": {
      seeds: bytesOf("glider", "Gosper glider gun", "bare-snark", "R-pentomino"),
      parse: async (input) => checkScene(await libraryScene(textOf(input))),
    },
    collection: { seeds: [zipOf(COLLECTION, 0), zipOf(COLLECTION, 6)], parse: parseCollection },
    versions: { seeds: [records], parse: (input) => parseVersions(input, cells) },
  };
}
