/** Puts a board's timeline together again from its stored versions. */
import {
  decodeSavedBoard,
  decodeSavedPatch,
  FarlifeError,
  type SavedBoard,
  type Scene,
} from "@farlife/engine";
import type { Outbox } from "./outbox.ts";
import { isVersionRecord, type Bookmark, type Checkpoint, type VersionRecord } from "./records.ts";

export interface ReadBoard extends SavedBoard {
  /** The versions that the timeline is made of, in order. */
  readonly ids: readonly string[];
}

/** The newest first. */
export async function listVersions(outbox: Outbox, board: string): Promise<VersionRecord[]> {
  const versions = (await outbox.getAll("versions", board)).filter(isVersionRecord);
  return versions.sort((a, b) => b.savedAt - a.savedAt);
}

/** From the start to `tip`. */
function chainTo(tip: string, versions: readonly VersionRecord[]): VersionRecord[] {
  const unused = new Map(versions.map((version) => [version.id, version]));
  const chain: VersionRecord[] = [];
  for (let id: string | null = tip; id !== null; id = chain.at(-1)!.parent) {
    if (!unused.has(id))
      throw new FarlifeError("input", "the saved board is damaged: one of its edits is missing");
    chain.push(unused.get(id)!);
    unused.delete(id);
  }
  const [start, ...changes] = chain.reverse();
  // A whole board at the start's generation hides the edits before it.
  const whole = changes.findLastIndex(({ patch, generation }) => !patch && generation === start.generation);
  return [start, ...changes.slice(Math.max(0, whole))];
}

/** A damaged checkpoint costs only the time to compute its board again. */
function sceneOfCheckpoint(checkpoint: Checkpoint | undefined): Scene | null {
  try {
    return decodeSavedBoard(checkpoint?.bytes).scene;
  } catch {
    return null;
  }
}

/** The scene is the latest at hand that is not past the bookmark's generation. The caller runs on from there. */
export async function readBoard(outbox: Outbox, bookmark: Bookmark): Promise<ReadBoard> {
  if (bookmark.tip === null) {
    const [bytes] = await outbox.getCells([bookmark.id]);
    return { ...decodeSavedBoard(bytes), ids: [] };
  }
  const chain = chainTo(bookmark.tip, await listVersions(outbox, bookmark.board));
  const ids = chain.map(({ id }) => id);
  const [checkpoint, startBytes, ...changeBytes] = await outbox.getCells([bookmark.id, ...ids]);
  const { scene: first, start = first } = decodeSavedBoard(startBytes);
  const changes = chain.slice(1).map(({ generation, patch }, i) => ({
    generation,
    change: patch ? decodeSavedPatch(changeBytes[i]) : decodeSavedBoard(changeBytes[i]).scene,
  }));

  // Each whole board of the timeline, with the number of changes behind it.
  const places = [{ scene: first, done: 0 }];
  changes.forEach(({ change }, i) => "add" in change || places.push({ scene: change, done: i + 1 }));
  const cached = sceneOfCheckpoint(checkpoint as Checkpoint | undefined);
  const cachedDone = cached ? ids.indexOf((checkpoint as Checkpoint).of) : -1;
  // An edit in the past puts the boards that came after it off the timeline.
  if (
    cached &&
    cachedDone >= 0 &&
    cached.generation <= (changes[cachedDone]?.generation ?? cached.generation)
  )
    places.push({ scene: cached, done: cachedDone });
  places.sort((a, b) => a.done - b.done);
  const { scene, done } =
    places.findLast((place) => place.scene.generation <= bookmark.generation) ?? places[0];
  return { scene, start, course: { start: first, changes, done, end: bookmark.end }, ids };
}
