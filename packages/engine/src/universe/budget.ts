/** What history costs, and what goes first when that is too much. A pinned checkpoint never goes. */
import type { Patch } from "../pattern/patch.ts";
import type { Scene } from "../scene/scene.ts";
import type { Stretch } from "./stretch.ts";

/** Roughly, for the objects around a patch's trees. */
const PATCH_OVERHEAD = 2048;

export const bytesOfPatch = ({ remove, add }: Patch): number =>
  remove.byteLength + add.byteLength + PATCH_OVERHEAD;

/** The stretches on the way to any of `tips`, each after its parent. */
export function stretchesUnder(tips: Stretch[]): Stretch[] {
  const found = new Set<Stretch>();
  for (const tip of tips) {
    const unseen = [];
    for (let stretch: Stretch | null = tip; stretch && !found.has(stretch); stretch = stretch.parent)
      unseen.push(stretch);
    for (const stretch of unseen.reverse()) found.add(stretch);
  }
  return [...found];
}

export function bytesOf(stretches: Stretch[]): number {
  const counted = new Set<Uint16Array>();
  let bytes = 0;
  for (const { patch, checkpoints, start } of stretches) {
    if (patch) bytes += bytesOfPatch(patch);
    for (const { pattern } of "scene" in start ? [start.scene, ...checkpoints] : checkpoints) {
      if (!counted.has(pattern.tree.leaves)) bytes += pattern.byteLength;
      counted.add(pattern.tree.leaves);
    }
  }
  return bytes;
}

/**
 * If more than `kept` checkpoints are not pinned, drops one and returns true. It is the one that leaves the smallest
 * gap for its distance from `now`, and those off the present `line` go first.
 */
export function dropCheckpoint(
  stretches: Stretch[],
  pinned: Set<Scene>,
  line: Set<Stretch>,
  now: bigint,
  kept: number,
): boolean {
  let least: { checkpoints: Scene[]; index: number; gap: bigint; distance: bigint } | undefined;
  for (const stretch of stretches) {
    const { checkpoints, first, end } = stretch;
    for (let index = stretch.patch && stretch.parent ? 0 : 1; index < checkpoints.length; index++) {
      if (pinned.has(checkpoints[index])) continue;
      kept--;
      const { generation } = checkpoints[index];
      const whole =
        (checkpoints[index + 1]?.generation ?? end) - (checkpoints[index - 1]?.generation ?? first);
      const gap = line.has(stretch) ? whole : 0n;
      const distance = (generation > now ? generation - now : now - generation) + 1n;
      if (!least || gap * least.distance < least.gap * distance)
        least = { checkpoints, index, gap, distance };
    }
  }
  if (kept < 0) least!.checkpoints.splice(least!.index, 1);
  return kept < 0;
}

/** Drops the history that comes before every pinned checkpoint, and says whether there was any. */
export function dropOldest(stretches: Stretch[], pinned: Set<Scene>): boolean {
  let hasDropped = false;
  for (const stretch of stretches) {
    const { parent, checkpoints, first } = stretch;
    if (parent && !parent.parent && !parent.checkpoints.some(({ generation }) => generation <= first)) {
      stretch.parent = null;
      hasDropped = true;
    }
    while (!stretch.parent && checkpoints.length > 0 && !pinned.has(checkpoints[0])) {
      checkpoints.shift();
      hasDropped = true;
    }
  }
  return hasDropped;
}
