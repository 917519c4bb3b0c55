/** A rule's table as logic gates: one that was found beforehand, or else the best of a short search. */
import { spellBirthSurvival } from "../../rule/birth-survival.ts";
import { moduleOf } from "./compile.ts";
import { CIRCUIT } from "./kernel-bytes/circuit.ts";
import { KNOWN_CIRCUITS } from "./known-circuits.ts";

/** The operation is an index into AND, OR, XOR and AND NOT. The inputs are earlier gates, after the nine cells. */
export type Gate = readonly [operation: number, first: number, second: number];

/** The only operation whose inputs cannot be swapped. */
export const AND_NOT = 3;

/** The last gate gives the result. It is cheapest where neighbours share the block's first two rows and columns. */
export type Circuit = readonly Gate[];

interface SearchExports {
  readonly WANTED: WebAssembly.Global;
  readonly BEST: WebAssembly.Global;
  readonly leastCost: WebAssembly.Global;
  search(seed: number, patience: number, mostEffort: number): number;
}

const CELLS = 9;
/** As in assembly/circuit/gates.ts: every circuit starts by adding up each row. */
const ROW_ADDERS: Circuit = [0, 1, 2].flatMap((row): Circuit => {
  const cell = row * 3;
  const gate = CELLS + row * 5;
  // oxfmt-ignore
  return [[2, cell, cell + 1], [0, cell, cell + 1], [0, gate, cell + 2], [2, gate, cell + 2], [1, gate + 1, gate + 2]];
});
/** From a millisecond or two for a totalistic rule to about fifteen. More would cost most runs more than it gained. */
const PATIENCE = 60;
const MOST_EFFORT = 1_000_000;
/** A known circuit has three characters to a gate, counted from this one. */
const FIRST_CHARACTER = "#".charCodeAt(0);

let searcher: { exports: SearchExports; memory: WebAssembly.Memory } | undefined;

/** See assembly/circuit. */
export function searchCircuit(
  table: Uint8Array,
  seed: number,
  patience: number,
  mostEffort: number,
): { circuit: Circuit; cost: number } {
  if (!searcher) {
    const memory = new WebAssembly.Memory({ initial: 1, maximum: 8 });
    const { exports } = new WebAssembly.Instance(moduleOf(CIRCUIT), { env: { memory } });
    searcher = { exports: exports as unknown as SearchExports, memory };
  }
  const { exports, memory } = searcher;
  const wanted = new Uint8Array(memory.buffer, exports.WANTED.value, table.length / 8).fill(0);
  for (let block = 0; block < table.length; block++) wanted[block >> 3] |= table[block] << (block & 7);
  const length = exports.search(seed, patience, mostEffort);
  const words = new Uint32Array(memory.buffer, exports.BEST.value, length).subarray(CELLS);
  const circuit = Array.from(words, (word): Gate => [word >> 20, (word >> 10) & 1023, word & 1023]);
  return { circuit, cost: exports.leastCost.value };
}

export const spellCircuit = (circuit: Circuit): string =>
  String.fromCharCode(
    ...circuit.slice(ROW_ADDERS.length).flatMap((gate) => gate.map((part) => part + FIRST_CHARACTER)),
  );

function readCircuit(text: string): Circuit {
  const part = (at: number): number => text.charCodeAt(at) - FIRST_CHARACTER;
  const gates = Array.from({ length: text.length / 3 }, (_, i): Gate => [
    part(3 * i),
    part(3 * i + 1),
    part(3 * i + 2),
  ]);
  return [...ROW_ADDERS, ...gates];
}

/** A board that moves between steppers would otherwise search for the same circuit again. */
const searched = new Map<string, Circuit>();
const MOST_REMEMBERED = 32;

/** `share` is the part of the usual effort that a search may take. The table's entry 0 must be 0. */
export function circuitFor(table: Uint8Array, share = 1): Circuit {
  const known = KNOWN_CIRCUITS[spellBirthSurvival(table, "square") ?? ""];
  if (known) return readCircuit(known[1]);
  const key = table.join("");
  if (!searched.has(key)) {
    if (searched.size === MOST_REMEMBERED) searched.clear();
    searched.set(key, searchCircuit(table, 1, PATIENCE * share, MOST_EFFORT * share).circuit);
  }
  return searched.get(key)!;
}

/**
 * Two cells side by side have two columns of their blocks in common, and likewise rows. A circuit wants those
 * first, so it is shown the block mirrored: across for an even column, and down for an even row.
 * `corner` says which of four cells in a square it is: bit 0 is set for the odd column, and bit 1 for the odd row.
 */
export function placeInBlock(cell: number, corner: number): [column: number, row: number] {
  const column = cell % 3;
  const row = Math.floor(cell / 3);
  return [corner & 1 ? column : 2 - column, corner & 2 ? row : 2 - row];
}

/** A circuit for each corner. Most rules look the same in a mirror, and need only one. */
export function circuitsFor(table: Uint8Array): Circuit[] {
  const mirrored = [0, 1, 2, 3].map((corner) =>
    table.map((_, block) => {
      const across = corner & 1 ? block : (block & 0o222) | ((block & 0o111) << 2) | ((block >> 2) & 0o111);
      return table[corner & 2 ? across : (across & 0o070) | ((across & 0o007) << 6) | (across >> 6)];
    }),
  );
  const spellings = mirrored.map((one) => one.join(""));
  const firsts = spellings.map((spelling) => spellings.indexOf(spelling));
  const circuits: Circuit[] = [];
  for (const first of firsts)
    circuits.push(circuits[first] ?? circuitFor(mirrored[first], 1 / new Set(firsts).size));
  return circuits;
}
