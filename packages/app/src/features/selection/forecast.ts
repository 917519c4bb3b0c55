/** Says in one line what will be left once a piece has met the cells around it. */
import {
  takeCensus,
  growBox,
  patternOfObjects,
  type Census,
  type Pattern,
  type Scene,
  type Universe,
} from "@farlife/engine";
import { counted, exactNumber } from "../../common/numbers.ts";
import { layOver, type Piece } from "./piece.ts";
import { withoutMarks } from "./states.ts";

/** On a board with more cells than this, only those within reach of the piece are run. */
const MOST_CELLS = 3000n;
const REACH = 100n;
const MOST_GENERATIONS = 10_000;
const MOST_KINDS = 4;
const LONGEST_CODE = 20;

interface Found {
  readonly name: string;
  /** Null for a thing that a census gives no place, such as a gun, or an agar on a torus. */
  readonly cellsAt: ((generation: bigint) => Pattern) | null;
}

function nameOf({
  name,
  apgcode,
  kind,
  period,
}: Omit<Census["objects"][number], "count" | "members">): string {
  const isLegible = apgcode.startsWith("x") && apgcode.length <= LONGEST_CODE;
  return (
    name ??
    (isLegible
      ? apgcode
      : kind === "still life"
        ? kind
        : `p${period} ${kind === "growing" ? "engine" : kind}`)
  );
}

function objectsOf({ objects }: Census): Found[] {
  return objects.flatMap(({ count, members, ...species }) =>
    Array.from({ length: count }, (_, i) => ({
      name: nameOf(species),
      cellsAt: i < members.length ? (generation: bigint) => patternOfObjects([members[i]], generation) : null,
    })),
  );
}

/** The commonest first, as in "2 × block, 1 × glider and 3 more". */
function listOf(objects: readonly Found[]): string {
  const counts = new Map<string, number>();
  for (const { name } of objects) counts.set(name, (counts.get(name) ?? 0) + 1);
  const kinds = [...counts].sort((a, b) => b[1] - a[1]);
  const more = kinds.slice(MOST_KINDS).reduce((sum, [, count]) => sum + count, 0);
  const listed = kinds.slice(0, MOST_KINDS).map(([name, count]) => `${count} × ${name}`);
  return listed.join(", ") + (more > 0 ? ` and ${more} more` : "");
}

/** `whole` is the board with the piece on it, and `parts` are the board without it and the piece alone. */
async function describeOutcome(
  whole: Scene,
  parts: readonly [rest: Pattern, piece: Pattern],
  signal?: AbortSignal,
): Promise<string> {
  const count = (pattern: Pattern): Promise<Census> =>
    takeCensus({ ...whole, pattern }, { maxGenerations: MOST_GENERATIONS, signal, isBrief: true });
  const together = await count(whole.pattern);
  const left = objectsOf(together);
  const time = together.generation - whole.generation;
  if (together.growth) return `Grows for ever, with ${listOf(left)}`;
  if (together.settledAt === null) return `Still active after ${exactNumber(time)} generations`;

  const placeOf = ({ cellsAt }: Found): string | null =>
    cellsAt && [...cellsAt(together.generation).cells()].join();
  const [rest, piece] = [await count(parts[0]), await count(parts[1])].map((alone) =>
    alone.settledAt === null ? [] : objectsOf(alone).map(placeOf),
  );
  const places = new Set(left.map(placeOf).filter(Boolean));
  const isAsApart =
    rest.length + piece.length === left.length && [...rest, ...piece].every((place) => places.has(place));
  if (isAsApart && rest.length > 0 && piece.length > 0) return "No collision";

  const spared = new Set(rest);
  const live = withoutMarks(parts[0], whole.rule);
  const isUnchanged = (object: Found): boolean =>
    object.cellsAt?.(whole.generation).subtract(live).population === 0n && spared.has(placeOf(object));
  const made = left.filter((object) => !isUnchanged(object));
  const unchanged =
    left.length > made.length ? counted(BigInt(left.length - made.length), "unchanged object") : "";
  const what =
    made.length > 0
      ? listOf(made) + (unchanged && `, beside ${unchanged}`)
      : unchanged
        ? `only ${unchanged}`
        : "nothing";
  return `Leaves ${what}${time > 0n ? ` after ${counted(time, "generation")}` : ""}`;
}

/** `without` takes the piece out of cells of the board. Null where there is nothing to meet, or too much. */
export async function forecast(
  universe: Universe,
  piece: Piece,
  without: (cells: Pattern) => Pattern,
  signal?: AbortSignal,
): Promise<string | null> {
  if (piece.cells.population > MOST_CELLS) return null;
  const { rule, generation } = universe;
  const isWhole = universe.population <= MOST_CELLS;
  const rest = without(isWhole ? universe.pattern : universe.snapshot(growBox(piece.box, REACH)));
  if (rest.population > MOST_CELLS || withoutMarks(rest, rule).population === 0n) return null;
  const scene = { pattern: layOver(rest, piece, rule), rule, generation };
  const outcome = await describeOutcome(scene, [rest, piece.cells], signal);
  return isWhole ? outcome : `${outcome}, judging by the cells nearby`;
}
