/** What must hold of anything that a parser accepts. A refusal here is a fault, and so becomes a failed assertion. */
import assert from "node:assert/strict";
import {
  createUniverse,
  LIMIT,
  Pattern,
  readPattern,
  stateColours,
  stateNames,
  withTopology,
  writePattern,
  type Rule,
  type Scene,
  type ViewerScript,
} from "../../packages/engine/src/index.ts";

export const assertOneLine = (text: string): void => assert.match(text, /^[^\p{Cc}\u2028\u2029]{1,1500}$/u);

/** A scene is within the limits and, unless it is large, comes back whole from our own writer. */
export async function checkScene({ pattern, rule, generation, info }: Scene): Promise<void> {
  assert(pattern instanceof Pattern && generation >= 0n && generation <= LIMIT);
  assert.equal(pattern.population === 0n, pattern.bounds === null);
  if (pattern.byteLength > 2 ** 14) return;
  const format = pattern.population < 2 ** 12 && pattern.population % 2n === 1n ? "rle" : "macrocell";
  const scene = { pattern, rule: withTopology(rule, null), generation, info };
  const { bytes } = await writePattern(scene, format).catch((error) => assert.fail(`writing: ${error}`));
  const rules = (): string | null => (format === "macrocell" ? rule.source : null);
  const { scene: again } = await readPattern(bytes, { rules }).catch((error) =>
    assert.fail(`our own ${format}: ${error}`),
  );
  assert.deepEqual([again.generation, again.rule.text], [generation, scene.rule.text]);
  // Reading carries out any script that a stored scene's comments still hold.
  assert(
    again.pattern.equals(pattern) || /PASTE|RANDOMIZE/.test(String(info?.comments)),
    "the cells changed",
  );
}

/** A rule has a colour and a name for each state and, unless its range is long, takes a step. */
export async function checkRuns(rule: Rule): Promise<void> {
  assert.equal(stateNames(rule).length, rule.states);
  assert(stateColours(rule)?.every((colour) => colour >= 0 && colour < 2 ** 24) ?? true);
  if (rule.range > 20) return;
  const pattern = Pattern.fromCells([
    [0, 0, 1],
    [-1, 0, rule.states - 1],
  ]);
  const universe = await createUniverse({ pattern, rule, history: false });
  try {
    await universe.advance(1);
    assert(universe.pattern.highestState < rule.states);
  } finally {
    universe.dispose();
  }
}

export function checkScript({ labels, track, ...settings }: ViewerScript): void {
  const values = [settings, track ?? {}, ...labels].flatMap(Object.values);
  assert(values.every((value) => typeof value !== "number" || Number.isFinite(value)));
}
