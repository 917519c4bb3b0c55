/**
 * One generation in which every cell hands its family on to its offspring. Families merge where their cells touch,
 * or together decide a cell's fate otherwise than they would apart.
 */
import type { Work } from "../../base/work.ts";
import { CENTRE, TABLE_SIZE } from "../../rule/neighbourhood.ts";
import type { Extent } from "../motion/paths.ts";
import { extentOf, indexOfCell, joinExtents, type CellList } from "../shapes/cell-list.ts";
import { stepWithLabels } from "../shapes/table-step.ts";
import type { Physics } from "./physics.ts";

export interface Labelled {
  readonly cells: CellList;
  /** One for each cell. None is 0. */
  readonly labels: number[];
}

interface Families {
  familyOf(label: number): number;
  /** `heir` is among them. A family of 0 is passed over. They met at (x, y). */
  merge(families: Iterable<number>, heir: number, x: number, y: number): void;
}

const neighbourhoods = new WeakMap<Uint8Array, number>();

/** The neighbours, as bits of a block, that can ever matter to a cell. */
function neighboursOf(table: Uint8Array): number {
  if (!neighbourhoods.has(table)) {
    let neighbours = 0;
    for (let bit = 1; bit < TABLE_SIZE; bit <<= 1)
      if (table.some((state, block) => state !== table[block ^ bit])) neighbours |= bit;
    neighbourhoods.set(table, neighbours);
  }
  return neighbourhoods.get(table)!;
}

/** Each block that holds several families is looked up in the table once for each of them. */
function* descendByTable(
  { cells, labels }: Labelled,
  { familyOf, merge }: Families,
  table: Uint8Array,
): Work<Labelled> {
  const neighbours = neighboursOf(table) | CENTRE;
  const resolve = (block: number, owners: number[], x: number, y: number): number => {
    const touching = block & CENTRE ? block & neighbours : 0;
    let parent = 0;
    let births = 0;
    let isTouched = false;
    for (let bit = 0; bit < 9; bit++) owners[bit] = familyOf(owners[bit]);
    for (let left = block; left !== 0;) {
      const family = owners[31 - Math.clz32(left)];
      let own = 0;
      for (let bit = 0; bit < 9; bit++) if (owners[bit] === family) own |= 1 << bit;
      left &= ~own;
      if (own & CENTRE && touching & ~own) isTouched = true;
      if (table[own] === 1) births++;
      if (table[own] === 1 || parent === 0) parent = family;
    }
    if (isTouched || births !== table[block]) merge(owners, parent, x, y);
    return parent;
  };
  const nextLabels: number[] = [];
  return {
    cells: yield* stepWithLabels(cells, table, { labels, nextLabels, resolve }),
    labels: nextLabels,
  };
}

/** The cells before one in reading order that touch it. NE does not on a hexagonal grid, so it comes last. */
const EARLIER_NEIGHBOURS = [
  [-1, 0],
  [-1, -1],
  [0, -1],
  [1, -1],
];

function mergeTouching({ cells, labels }: Labelled, { familyOf, merge }: Families, { rule }: Physics): void {
  for (const [dx, dy] of EARLIER_NEIGHBOURS.slice(0, rule.grid === "hexagonal" ? 3 : 4)) {
    labels.forEach((label, i) => {
      const other = indexOfCell(cells, cells[i * 3] + dx, cells[i * 3 + 1] + dy);
      const a = familyOf(label);
      const b = familyOf(labels[other] ?? label);
      if (a !== b) merge([a, b], a, cells[i * 3], cells[i * 3 + 1]);
    });
  }
}

/** Finds the families that have a cell within `range` of a point, or very nearly. */
function familiesNear({ cells, labels }: Labelled, range: number): (x: number, y: number) => number[] {
  const keyOf = (x: number, y: number): string => `${Math.floor(x / range)} ${Math.floor(y / range)}`;
  const squares = new Map<string, Map<number, Extent>>();
  labels.forEach((label, i) => {
    const x = cells[i * 3];
    const y = cells[i * 3 + 1];
    const square = squares.get(keyOf(x, y)) ?? new Map<number, Extent>();
    const cell = { left: x, top: y, right: x, bottom: y };
    squares.set(keyOf(x, y), square.set(label, joinExtents(square.get(label) ?? cell, cell)));
  });
  return (x, y) =>
    [-range, 0, range]
      .flatMap((dx) => [-range, 0, range].flatMap((dy) => [...(squares.get(keyOf(x + dx, y + dy)) ?? [])]))
      .filter(
        ([, { left, top, right, bottom }]) => Math.max(left - x, x - right, top - y, y - bottom) <= range,
      )
      .map(([label]) => label);
}

/**
 * For any rule, with a stepper as the only judge. The board is stepped whole, and then with its families stacked
 * out of each other's reach. Where the two disagree, the families in range have met.
 */
function* descendByStepper(
  board: Labelled,
  families: Families,
  parity: 0 | 1,
  physics: Physics,
): Work<Labelled> {
  const { familyOf, merge } = families;
  const { cells } = board;
  const { range } = physics.rule;
  mergeTouching(board, families, physics);
  const labels = board.labels.map(familyOf);
  const together = physics.step(cells, parity);
  const nextLabels = Array.from({ length: together.length / 3 }, () => 0);
  const members = new Map(labels.map((family) => [family, [] as number[]]));
  if (members.size === 1) return { cells: together, labels: nextLabels.fill(labels[0]) };
  labels.forEach((family, i) => members.get(family)!.push(cells[i * 3], cells[i * 3 + 1], cells[i * 3 + 2]));

  const stacked: number[] = [];
  let end = 0;
  const stack = [...members].map(([family, own]) => {
    const { left, top, bottom } = extentOf(own);
    const dy = end + range - top;
    for (let i = 0; i < own.length; i += 3) stacked.push(own[i] - left, own[i + 1] + dy, own[i + 2]);
    end = bottom + dy + range + 1;
    return { family, dx: -left, dy, end };
  });
  yield;
  const apart = physics.step(stacked, parity);

  let near: ReturnType<typeof familiesNear> | undefined;
  const mergeAround = (x: number, y: number): number => {
    near ??= familiesNear({ cells, labels }, range);
    const met = new Set(near(x, y).map(familyOf));
    const [heir] = met;
    if (met.size > 1) merge(met, heir, x, y);
    return heir;
  };
  for (let i = 0, place = 0; i < apart.length; i += 3) {
    while (apart[i + 1] >= stack[place].end) place++;
    const { family, dx, dy } = stack[place];
    const x = apart[i] - dx;
    const y = apart[i + 1] - dy;
    const index = indexOfCell(together, x, y);
    if (index >= 0 && together[index * 3 + 2] === apart[i + 2] && nextLabels[index] === 0)
      nextLabels[index] = family;
    else mergeAround(x, y);
  }
  return {
    cells: together,
    labels: nextLabels.map((label, i) => label || mergeAround(together[i * 3], together[i * 3 + 1])),
  };
}

export function descend(
  board: Labelled,
  families: Families,
  parity: 0 | 1,
  physics: Physics,
): Work<Labelled> {
  const table = physics.tableAt(parity);
  return table ? descendByTable(board, families, table) : descendByStepper(board, families, parity, physics);
}
