/** An identity as the page's card shows it. This is the worker's end. */
import {
  cellNear,
  describeIdentity,
  factRowsOf,
  isMoving,
  Pattern,
  velocityOfIdentity,
  type Box,
  type Cell,
  type Identity,
  type Rule,
  type Velocity,
} from "@farlife/engine";
import type { Stamp } from "../../common/stamp.ts";
import { thumbnailOf, type Thumbnail } from "../../worker/thumbnail.ts";

export interface PeriodMap {
  readonly picture: Thumbnail;
  /** The longest period first. A colour is 0xRRGGBB. */
  readonly key: readonly { period: number; colour: number; cells: number }[];
}

export interface Verdict {
  readonly text: string;
  readonly rows: readonly (readonly [label: string, value: string])[];
  /** Of the cells that were judged. */
  readonly thumbnail: Thumbnail;
  readonly periodMap: PeriodMap | null;
  /** Of a ship, or of an engine that moves. */
  readonly velocity: Velocity | null;
  readonly stamp: Stamp;
  /** Around the cells that were judged. */
  readonly box: Box | null;
  /** A cell that moves with it: the middle of a ship, or the foremost cell of an engine. */
  readonly anchor: Cell | null;
  /** The cells were only a part of the board. */
  readonly isPart?: boolean;
}

const MAP_SIDE = 192n;
const GROUND = 0x14171d;
const STATOR = 0x6b7280;
/** From the full period down. */
const ROTOR = [
  0xffffff, 0x56b4e9, 0xe69f00, 0x2fc98f, 0xf0e442, 0xe0609f, 0x9d8cff, 0xff6b4a, 0x7fe7e0, 0xb5d96a,
];

function periodMapOf(cells: readonly number[], rule: Rule): PeriodMap {
  const counts = new Map<number, number>();
  for (let i = 2; i < cells.length; i += 3) counts.set(cells[i], (counts.get(cells[i]) ?? 0) + 1);
  const periods = [...counts.keys()].sort((a, b) => b - a);
  const key = periods.map((period, i) => ({
    period,
    colour: period === 1 ? STATOR : ROTOR[i === 0 ? 0 : 1 + ((i - 1) % (ROTOR.length - 1))],
    cells: counts.get(period)!,
  }));
  const pattern = Pattern.fromCells(
    Array.from(
      { length: cells.length / 3 },
      (_, i) => [cells[i * 3], cells[i * 3 + 1], periods.indexOf(cells[i * 3 + 2]) + 1] as const,
    ),
  );
  const colours = [GROUND, ...key.map(({ colour }) => colour)];
  return { picture: thumbnailOf(pattern, rule, pattern.bounds, { colours, maxSide: MAP_SIDE }), key };
}

function anchorOf(pattern: Pattern, identity: Identity, { dx, dy }: Velocity): Cell | null {
  if (!pattern.bounds) return null;
  const { x, y, width, height } = pattern.bounds;
  if (!("growth" in identity)) return [x + width / 2n, y + height / 2n];
  const ahead = width + height;
  return cellNear(pattern, [x + width / 2n + ahead * BigInt(dx), y + height / 2n + ahead * BigInt(dy)]);
}

export function verdictOf(identity: Identity, pattern: Pattern, rule: Rule, stamp: Stamp): Verdict {
  const cells = identity.type === "oscillator" && identity.facts.periodMap;
  const velocity = velocityOfIdentity(identity);
  return {
    text: describeIdentity(identity, rule.grid),
    rows: identity.type === "unknown" ? [] : factRowsOf(identity).filter(([label]) => label !== "kind"),
    thumbnail: thumbnailOf(pattern, rule),
    periodMap: cells ? periodMapOf(cells, rule) : null,
    velocity: velocity && isMoving(velocity) ? velocity : null,
    stamp,
    box: pattern.bounds,
    anchor: velocity && anchorOf(pattern, identity, velocity),
  };
}
