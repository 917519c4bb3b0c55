/** What history costs, and what goes first when that is too much. A pinned checkpoint never goes. */
import type { Patch } from "../pattern/patch.ts";
import type { Scene } from "../scene/scene.ts";
import type { Stretch } from "./stretch.ts";

/** Besides those that are pinned. */
const MAX_CHECKPOINTS = 128;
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

/** A checkpoint that only saves time. */
interface Spare {
  readonly stretch: Stretch;
  readonly scene: Scene;
}

function sparesOf(stretch: Stretch, pinned: Set<Scene>): Spare[] {
  const recomputable = stretch.checkpoints.slice(stretch.patch && stretch.parent ? 0 : 1);
  return recomputable.filter((scene) => !pinned.has(scene)).map((scene) => ({ stretch, scene }));
}

/** The index of the one that leaves the smallest gap for its distance from `now`. Those off the `line` leave none. */
function leastMissed(spares: Spare[], line: Set<Stretch>, now: bigint): number {
  let least: { at: number; gap: bigint; distance: bigint } | undefined;
  for (const [at, { stretch, scene }] of spares.entries()) {
    const { checkpoints, first, end } = stretch;
    const index = checkpoints.indexOf(scene);
    const whole = (checkpoints[index + 1]?.generation ?? end) - (checkpoints[index - 1]?.generation ?? first);
    const gap = line.has(stretch) ? whole : 0n;
    const distance = (scene.generation > now ? scene.generation - now : now - scene.generation) + 1n;
    if (!least || gap * least.distance < least.gap * distance) least = { at, gap, distance };
  }
  return least!.at;
}

/** Drops checkpoints until `excess` bytes have gone and few enough are left, and says whether it dropped any. */
export function dropCheckpoints(
  stretches: Stretch[],
  pinned: Set<Scene>,
  line: Set<Stretch>,
  now: bigint,
  excess: number,
): boolean {
  const spares = stretches.flatMap((stretch) => sparesOf(stretch, pinned));
  const count = spares.length;
  while (spares.length > (excess > 0 ? 0 : MAX_CHECKPOINTS)) {
    const [{ stretch, scene }] = spares.splice(leastMissed(spares, line, now), 1);
    stretch.checkpoints.splice(stretch.checkpoints.indexOf(scene), 1);
    excess -= scene.pattern.byteLength;
  }
  return spares.length < count;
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
