/** An identity as the page's card shows it. This is the worker's end. */
import {
  describeIdentity,
  factRowsOf,
  isMoving,
  Pattern,
  velocityOfIdentity,
  type Box,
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
  /** Where the cells were, if they were only part of the board. */
  readonly box?: Box;
}

const MAP_SIDE = 192n;
const [GROUND, STATOR] = [0x14171d, 0x6b7280];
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
  };
}
