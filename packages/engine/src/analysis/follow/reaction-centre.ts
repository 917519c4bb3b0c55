import { movePosition, type Position } from "../motion/motion.ts";
import { centroidOf, withoutCells } from "../shapes/cell-list.ts";
import { cellsOfDifference } from "./difference.ts";
import { withoutShip } from "./ship-spotter.ts";
import type { Reaction } from "./stages.ts";

const centres = new WeakMap<Reaction, Position[]>();

function findCentre({ moments, next }: Reaction, index: number): Position {
  const moment = moments[index];
  let rest = moment;
  for (const branch of next ?? [])
    if (branch.type === "flight" && branch.from <= moment.generation) rest = withoutShip(rest, branch);
  const cells = cellsOfDifference(rest);
  const changing = index < 2 ? cells : withoutCells(cells, cellsOfDifference(moments[index - 2]));
  const liveliest = [changing, cells, cellsOfDifference(moment)].find((list) => list.length > 0)!;
  const [x, y] = moment.origin;
  return movePosition({ x, y, fx: 0, fy: 0 }, ...centroidOf(liveliest));
}

/** The middle of what is going on, without the ships that are leaving or the cells that stand still. */
export function centreOfReaction(reaction: Reaction, generation: bigint): Position {
  const index = Number(generation - reaction.from);
  if (!centres.has(reaction)) centres.set(reaction, []);
  return (centres.get(reaction)![index] ??= findCentre(reaction, index));
}
