/**
 * The quick way through a large RLE body: assembly/runs. It is a second reader beside pattern/runs/reader.ts, and
 * stays because that one alone takes two to four times as long over files of a few megabytes. That one stays too:
 * it reads coordinates of any size, names the cause of a refusal, and needs no WebAssembly to be fetched.
 */
import { toUint8Array } from "js-base64";
import { EMPTY_TREE, type Quadtree } from "../../../pattern/quadtree.ts";
import { BANG } from "../../../base/ascii.ts";
import { RUNS } from "../kernel-bytes/runs.ts";
import type { Dialect } from "../../../pattern/runs/dialect.ts";
import { meaningsOf, planeCountFor, type Body } from "../../../pattern/runs/reader.ts";

type Exports = Record<"PIECE" | "PIECE_BYTES" | "MEANINGS" | "USED" | "y", { readonly value: number }> & {
  read(length: number, layer: number, states: number): number;
  finish(): number;
};

const MOST_PAGES = 2 ** 14;
let module: WebAssembly.Module | undefined;

function treeAt({ buffer }: WebAssembly.Memory, address: number): Quadtree {
  const [level, column, row, root, ...ends] = new Uint32Array(buffer, address, 10);
  if (root === 0) return EMPTY_TREE;
  return {
    x: BigInt(column) << BigInt(level),
    y: BigInt(row) << BigInt(level),
    level,
    root,
    leaves: new Uint16Array(buffer.slice(ends[0], ends[1])),
    nodes: new Int32Array(buffer.slice(ends[2], ends[3])),
    levels: new Uint16Array(buffer.slice(ends[4], ends[5])),
  };
}

/** One layer, and with layer 0 all the planes. Null unless the body ends in `!`. */
function readLayer(bytes: Uint8Array, start: number, dialect: Dialect, layer: number): Body | null {
  module ??= new WebAssembly.Module(toUint8Array(RUNS.base64) as BufferSource);
  const memory = new WebAssembly.Memory({ initial: 1, maximum: MOST_PAGES });
  const kernel = new WebAssembly.Instance(module, { env: { memory } }).exports as unknown as Exports;
  const view = (address: number): Uint8Array => new Uint8Array(memory.buffer, address);
  view(kernel.MEANINGS.value).set(meaningsOf(dialect, layer));
  let at = start;
  for (let isWhole = true; isWhole && at < bytes.length;) {
    const length = Math.min(kernel.PIECE_BYTES.value, bytes.length - at);
    view(kernel.PIECE.value).set(bytes.subarray(at, at + length + 1));
    const taken = kernel.read(length, layer, dialect.states);
    at += taken;
    isWhole = taken >= length;
  }
  if (bytes[at] !== BANG) return null;
  const tree = treeAt(memory, kernel.finish());
  const planes = Array.from(
    { length: layer === 0 ? planeCountFor(view(kernel.USED.value), dialect) : 0 },
    (_, plane) => readLayer(bytes, start, dialect, plane + 1)!.tree,
  );
  return { tree, planes, stop: at, rows: BigInt(kernel.y.value + 1), endsInCount: false };
}

/** Null where the body is not an ordinary one, or the host has no WebAssembly or no memory for it. */
export function readOrdinaryBody(bytes: Uint8Array, start: number, dialect: Dialect): Body | null {
  try {
    return readLayer(bytes, start, dialect, 0);
  } catch {
    return null;
  }
}
