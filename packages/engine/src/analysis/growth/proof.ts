/**
 * Proves that a board with one engine grows for ever as it does now.
 *
 * Seen from the engine, one period changes the board only at the far ends of its streams. Suppose that each end comes
 * back unchanged under a move of its own, and with it all the ground that it will ever sweep, to a margin wider than
 * light goes there and back in a period; and that no end's path meets another's ground. Then the next period makes the
 * same changes, each moved along, and the same holds again. So every period adds the same number of cells.
 */
import { growBox, type Box } from "../../base/box.ts";
import type { Work } from "../../base/work.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import type { Scene } from "../../scene/scene.ts";
import { AT_REST, type Velocity } from "../motion/motion.ts";
import { pathsCross, type Path } from "../motion/paths.ts";
import { clusterBoxesOf } from "../running/clusters.ts";
import type { Simulator } from "../running/simulator.ts";
import { differing } from "../shapes/comparison.ts";

const MAX_ENDS = 256;

function halvesOf(box: Box): Box[] {
  const { x, y, width, height } = box;
  return width > height
    ? [
        { ...box, width: width / 2n },
        { ...box, x: x + width / 2n, width: width - width / 2n },
      ]
    : [
        { ...box, height: height / 2n },
        { ...box, y: y + height / 2n, height: height - height / 2n },
      ];
}

/** False only if no cell is on the path. A cell within `slack` of it may count as on it. */
function mayBeOnPath(pattern: Pattern, path: Path, slack: bigint): boolean {
  const box = pattern.bounds;
  if (!box || !pathsCross(path, { box, velocity: AT_REST })) return false;
  if (box.width <= slack && box.height <= slack) return true;
  return halvesOf(box).some((half) => mayBeOnPath(pattern.crop(half), path, slack));
}

const lengthOf = ({ dx, dy }: Velocity): number => Math.max(Math.abs(dx), Math.abs(dy));

/** `engineMove` is the engine's move, and is among `moves`. It fails until the streams are long enough. */
export function* growsForEver(
  scene: Scene,
  engineMove: Velocity,
  moves: readonly Velocity[],
  simulator: Simulator,
): Work<boolean> {
  const { period } = engineMove;
  const { pattern: next } = yield* simulator.runner.run(scene, scene.generation + BigInt(period));
  const changesUnder = ({ dx, dy }: Velocity): Pattern => differing(scene.pattern, next.translate(-dx, -dy));
  const light = period * scene.rule.range + lengthOf(engineMove);
  const boxes = clusterBoxesOf(changesUnder(engineMove), BigInt(light));
  if (boxes.length > MAX_ENDS) return false;

  const kinds = moves
    .filter((move) => move !== engineMove)
    .map((move) => ({
      velocity: { period, dx: move.dx - engineMove.dx, dy: move.dy - engineMove.dy },
      changes: changesUnder(move),
    }));
  const groundOf = ({ box, velocity }: Path): Path => ({
    box: growBox(box, BigInt(2 * light + lengthOf(velocity))),
    velocity,
  });
  const ends: Path[] = [];
  for (const box of boxes) {
    const kind = kinds.find(
      ({ velocity, changes }) => !mayBeOnPath(changes, groundOf({ box, velocity }), BigInt(light)),
    );
    if (!kind) return false;
    ends.push({ box, velocity: kind.velocity });
    yield;
  }
  return ends.every((a) => ends.every((b) => a.velocity === b.velocity || !pathsCross(a, groundOf(b))));
}
