/**
 * A saved board is a version byte and then, sealed, the scene and the starting scene, which is left off if it is the
 * same. Release 2 went on with the timeline, which is still read.
 */
import { sameRule } from "../rule/rule.ts";
import type { Course } from "../scene/past.ts";
import type { Scene } from "../scene/scene.ts";
import { ByteReader, ByteWriter, joinBytes } from "../base/byte-stream.ts";
import { checkVersion, Damage, fieldsOf, readStored, type Fields } from "../base/fields.ts";
import { packScene, readVersion, unpackScene, versionFor } from "../scene/packed-scene.ts";
import { seal, unseal } from "../base/seal.ts";
import { unpackCourse } from "./course.ts";
import { describeView, readView, type StoredView } from "./view.ts";

const VIEW_VERSION = 1;
const SUBJECT = "the saved board";
const MOST_UNPACKED_BYTES = 2 ** 31;

export interface SavedBoard {
  readonly scene: Scene;
  /** What Reset returns to. */
  readonly start?: Scene;
  readonly course?: Course;
}

const isSame = (a: Scene, b: Scene): boolean =>
  a.pattern === b.pattern && a.generation === b.generation && sameRule(a.rule, b.rule);

export function encodeSavedBoard({
  scene,
  start = scene,
}: Omit<SavedBoard, "course">): Uint8Array<ArrayBuffer> {
  const output = new ByteWriter();
  packScene(scene, output);
  if (!isSame(start, scene)) packScene(start, output);
  const version = Math.max(versionFor(scene.rule), versionFor(start.rule));
  // Not compressed: saving holds up the running board, and browsers compress what they store.
  return joinBytes([Uint8Array.of(version), seal(output.finish(), 0)]);
}

/** `bytes` is whatever storage gave back. It is refused if it unpacks to more than `mostBytes`. */
export function decodeSavedBoard(bytes: unknown, mostBytes = MOST_UNPACKED_BYTES): SavedBoard {
  return readStored(SUBJECT, () => {
    if (!(bytes instanceof Uint8Array)) throw new Damage("its cells are missing");
    return readVersion(SUBJECT, bytes[0], () => {
      const input = new ByteReader(unseal(bytes.subarray(1), mostBytes));
      const scene = unpackScene(input);
      if (input.remaining === 0) return { scene };
      const start = unpackScene(input);
      return { scene, start, ...(input.remaining > 0 && { course: unpackCourse(input, scene, start) }) };
    });
  });
}

/** The camera moves far more often than the cells change, so it is saved apart from them, as plain JSON data. */
export function encodeSavedView(view: StoredView): Fields {
  return { version: VIEW_VERSION, ...describeView(view) };
}

export function decodeSavedView(value: unknown): StoredView {
  return readStored(SUBJECT, () => {
    const fields = fieldsOf(value, "view");
    checkVersion(SUBJECT, fields.version, VIEW_VERSION);
    return readView(fields);
  });
}
