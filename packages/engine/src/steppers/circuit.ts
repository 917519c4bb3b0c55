/**
 * Compiles a rule's table into logic gates.
 *
 * The gates start as the nine cells and an adder that counts them. The table is then split on one signal after
 * another, as in a decision diagram, and a branch ends as soon as some gate, or one new gate, agrees with it on
 * the blocks that reach it. Splitting on the count first suits rules that are nearly totalistic, and on the
 * cells alone suits the others; several orders are tried and the cheapest circuit wins.
 */
import { seededRandom } from "../pattern/random.ts";

/** `andnot` is a AND NOT b; `select` is a where c is set, and b elsewhere. */
export type Operation = "cell" | "zero" | "one" | "and" | "or" | "xor" | "andnot" | "select";

export interface Gate {
  readonly operation: Operation;
  /** Earlier gates, by index. For a cell: its place in the block, in reading order. */
  readonly inputs: readonly number[];
}

export interface Circuit {
  /** The first nine are the cells. */
  readonly gates: readonly Gate[];
  /** The gates that the result needs, in order; the result is the last. */
  readonly needed: readonly number[];
}

/** A truth table has a bit for each of the 512 blocks. */
const ALWAYS = (1n << 512n) - 1n;
const truthOf = (outcome: (block: number) => number): bigint =>
  BigInt(`0b${Array.from({ length: 512 }, (_, index) => outcome(511 - index)).join("")}`);

const COSTS: Record<Operation, number> = {
  cell: 0,
  zero: 0,
  one: 0,
  and: 1,
  or: 1,
  xor: 1,
  andnot: 1,
  select: 3,
};
const ORDERS_TRIED = 12;

class CircuitBuilder {
  readonly gates: Gate[] = [];
  /** The bits of the block's population, highest first. */
  readonly countBits: number[];
  readonly #truths: bigint[] = [];
  readonly #zero: number;
  readonly #one: number;

  constructor(cellTruths: readonly bigint[]) {
    cellTruths.forEach((truth, place) => this.#push("cell", [place], truth));
    this.#zero = this.#push("zero", [], 0n);
    this.#one = this.#push("one", [], ALWAYS);
    const rows = [0, 3, 6].map((first) => this.#addThree(first, first + 1, first + 2));
    const [ones, carry] = this.#addThree(rows[0][0], rows[1][0], rows[2][0]);
    const [twos, fours] = this.#addThree(rows[0][1], rows[1][1], rows[2][1]);
    const moreFours = this.#gate("and", twos, carry);
    this.countBits = [
      this.#gate("and", fours, moreFours),
      this.#gate("xor", fours, moreFours),
      this.#gate("xor", twos, carry),
      ones,
    ];
  }

  #push(operation: Operation, inputs: number[], truth: bigint): number {
    this.#truths.push(truth);
    return this.gates.push({ operation, inputs }) - 1;
  }

  #gate(operation: "and" | "or" | "xor" | "andnot", first: number, second: number): number {
    const [a, b] = [this.#truths[first], this.#truths[second]];
    const truth =
      operation === "and" ? a & b : operation === "or" ? a | b : operation === "xor" ? a ^ b : a & ~b;
    return this.#push(operation, [first, second], truth);
  }

  #addThree(a: number, b: number, c: number): [sum: number, carry: number] {
    const differ = this.#gate("xor", a, b);
    return [
      this.#gate("xor", differ, c),
      this.#gate("or", this.#gate("and", a, b), this.#gate("and", differ, c)),
    ];
  }

  /** A gate that agrees with `wanted` on the blocks in `care`, splitting on the signals of `order` in turn. */
  build(wanted: bigint, care: bigint, order: readonly number[]): number {
    const on = wanted & care;
    const near = this.#nearby(on, care);
    if (near !== null) return near;
    const [signal, ...rest] = order;
    const [whereSet, whereClear] = [care & this.#truths[signal], care & ~this.#truths[signal]];
    if (whereSet === 0n || whereClear === 0n) return this.build(on, care, rest);
    if ((on & whereClear) === 0n) return this.#gate("and", this.build(on, whereSet, rest), signal);
    if ((on & whereSet) === 0n) return this.#gate("andnot", this.build(on, whereClear, rest), signal);
    if ((on & whereSet) === whereSet) return this.#gate("or", this.build(on, whereClear, rest), signal);
    const [ifSet, ifClear] = [this.build(on, whereSet, rest), this.build(on, whereClear, rest)];
    const truth =
      (this.#truths[ifSet] & this.#truths[signal]) | (this.#truths[ifClear] & ~this.#truths[signal]);
    return this.#nearby(on, care) ?? this.#push("select", [ifSet, ifClear, signal], truth);
  }

  /** A gate that is `on` within `care`, if one exists or one more gate makes it. */
  #nearby(on: bigint, care: bigint): number | null {
    if (on === 0n) return this.#zero;
    if (on === care) return this.#one;
    const seen = this.#truths.map((truth) => truth & care);
    if (seen.includes(on)) return seen.indexOf(on);
    const [covering, within, apart]: number[][] = [[], [], []];
    seen.forEach((truth, gate) => {
      const common = truth & on;
      if (common === on) covering.push(gate);
      else if (common === 0n) apart.push(gate);
      else if (common === truth) within.push(gate);
    });
    for (const a of covering) {
      for (const b of covering) if ((seen[a] & seen[b]) === on) return this.#gate("and", a, b);
      for (const b of apart) if ((seen[a] & ~seen[b]) === on) return this.#gate("andnot", a, b);
    }
    for (const a of within)
      for (const b of within) if ((seen[a] | seen[b]) === on) return this.#gate("or", a, b);
    for (let a = 0; a < seen.length; a++) {
      const b = seen.indexOf(seen[a] ^ on, a);
      if (b >= 0) return this.#gate("xor", a, b);
    }
    return null;
  }
}

function neededBy(gates: readonly Gate[], result: number): number[] {
  const needed = new Set([result]);
  for (const gate of needed)
    if (gates[gate].operation !== "cell") gates[gate].inputs.forEach((input) => needed.add(input));
  return [...needed].sort((a, b) => a - b);
}

const costOf = ({ gates, needed }: Circuit): number =>
  needed.reduce((sum, gate) => sum + COSTS[gates[gate].operation], 0);

export function compileTable(table: Uint8Array): Circuit {
  const wanted = truthOf((block) => table[block]);
  const cellTruths = Array.from({ length: 9 }, (_, place) => truthOf((block) => (block >> (8 - place)) & 1));
  const random = seededRandom(1);
  const shuffled = (signals: number[]): number[] =>
    signals
      .map((signal) => [signal, random()])
      .sort((a, b) => a[1] - b[1])
      .map(([signal]) => signal);

  let best: Circuit | undefined;
  for (let attempt = 0; attempt < ORDERS_TRIED; attempt++) {
    const builder = new CircuitBuilder(cellTruths);
    const neighbours = [...shuffled([1, 3, 5, 7]), ...shuffled([0, 2, 6, 8])];
    const order =
      attempt % 4 === 1 ? [...neighbours, 4] : [...shuffled([...builder.countBits, 4]), ...neighbours];
    const circuit = {
      gates: builder.gates,
      needed: neededBy(builder.gates, builder.build(wanted, ALWAYS, order)),
    };
    if (!best || costOf(circuit) < costOf(best)) best = circuit;
  }
  return best!;
}
