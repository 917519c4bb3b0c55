/** A saved patch is a version byte and then, sealed, the pattern that it removes and the one that it adds. */
import { ByteReader, ByteWriter, joinBytes } from "../base/byte-stream.ts";
import { checkVersion, Damage, readStored } from "../base/fields.ts";
import { seal, unseal } from "../base/seal.ts";
import type { Patch } from "../pattern/patch.ts";
import { packPattern, unpackPattern } from "../scene/packed-pattern.ts";

const VERSION = 1;
const SUBJECT = "the saved edit";
const MOST_UNPACKED_BYTES = 2 ** 31;
/** A patch does not name its rule, so it is packed with room for any state. */
const STATES = 256;

export function encodeSavedPatch({ remove, add }: Patch): Uint8Array<ArrayBuffer> {
  const output = new ByteWriter();
  packPattern(remove, output, STATES);
  packPattern(add, output, STATES);
  return joinBytes([Uint8Array.of(VERSION), seal(output.finish(), 0)]);
}

/** `bytes` is whatever storage gave back. */
export function decodeSavedPatch(bytes: unknown): Patch {
  return readStored(SUBJECT, () => {
    if (!(bytes instanceof Uint8Array)) throw new Damage("its cells are missing");
    checkVersion(SUBJECT, bytes[0], VERSION);
    const input = new ByteReader(unseal(bytes.subarray(1), MOST_UNPACKED_BYTES));
    const remove = unpackPattern(input, STATES);
    return { remove, add: unpackPattern(input, STATES) };
  });
}
