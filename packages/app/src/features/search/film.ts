/** What a find looks like as it runs. */
import {
  census,
  createUniverse,
  describeObject,
  joinBoxes,
  patternOfObjects,
  patternText,
  readPattern,
  type Pattern,
} from "@farlife/engine";
import { soupScene, type SearchObject } from "@farlife/engine/search";
import { thumbnailOf, type Thumbnail } from "../../worker/thumbnail.ts";
import type { SearchSubject } from "./subject.ts";

export interface FindFilm {
  /** Such as "c/4 diagonal". */
  readonly description: string;
  readonly frames: readonly Thumbnail[];
  /** The object as a file. */
  readonly text: string;
}

interface Specimen {
  readonly pattern: Pattern;
  readonly generation: bigint;
  readonly period: number;
  /** Missing for a ship, an oscillator or a still life. */
  readonly description?: string;
}

const MAX_FRAMES = 32;

/** The code of something that grows, or is very large, does not spell its cells. It is cut out of its first soup. */
async function specimenOf({ apgcode, samples }: SearchObject, subject: SearchSubject): Promise<Specimen> {
  if (apgcode.startsWith("x")) {
    const { scene } = await readPattern(apgcode, { rule: subject.rule });
    return { ...scene, period: Number(/^x[pq](\d+)/.exec(apgcode)?.[1] ?? 1) };
  }
  const soup = soupScene(samples[0], subject);
  const { objects, generation } = await census(soup);
  const entry = objects.find((one) => one.apgcode === apgcode);
  if (!entry) return { ...soup, period: 1, description: "in this soup" };
  const cells = entry.sample ?? { pattern: patternOfObjects(entry.members.slice(0, 1), generation) };
  return { ...cells, generation, period: entry.period };
}

export async function filmOf(find: SearchObject, subject: SearchSubject): Promise<FindFilm> {
  const { pattern, generation, period, description } = await specimenOf(find, subject);
  const { x, y } = pattern.bounds!;
  // The parity matters where the background flashes.
  const scene = { pattern: pattern.translate(-x, -y), rule: subject.rule, generation: generation % 2n };
  const count = Math.min(period, MAX_FRAMES);
  const universe = await createUniverse({ ...scene, history: false });
  const phases: Pattern[] = [];
  for (let frame = 1; frame <= count; frame++) {
    phases.push(universe.pattern);
    await universe.goTo(Number(scene.generation) + Math.round((frame * period) / count));
  }
  const end = universe.bounds!;
  universe.dispose();

  const dx = description ? 0 : Number(end.x);
  const dy = description ? 0 : Number(end.y);
  const inPlace = phases.map((phase, frame) =>
    phase.translate(-Math.round((dx * frame) / count), -Math.round((dy * frame) / count)),
  );
  const box = inPlace.reduce((all, { bounds }) => joinBoxes(all, bounds ?? all), scene.pattern.bounds!);
  return {
    description: description ?? describeObject({ period, dx, dy }, subject.rule.grid),
    frames: inPlace.map((phase) => thumbnailOf(phase, subject.rule, box)),
    text: patternText({ ...scene, info: { name: find.name ?? find.apgcode } }),
  };
}
