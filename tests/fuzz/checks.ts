/** What must hold of anything that a parser accepts, and of any refusal. */
import assert from "node:assert/strict";
import {
  createUniverse,
  keyShotsOf,
  LIMIT,
  Path,
  Pattern,
  readPattern,
  ruleFileFor,
  stateColours,
  stateNames,
  withRunOn,
  withTopology,
  writePattern,
  type FarlifeError,
  type Rule,
  type Scene,
  type ViewerScript,
} from "../../packages/engine/src/index.ts";

const assertOneLine = (text: string): void => assert.match(text, /^[^\p{Cc}\u2028\u2029]{1,1500}$/u);

/** Words that only a bug would put in a message, and the flags of an interface that may not be the user's. */
const NOT_FOR_USERS = /\b(?:undefined|NaN|null|Infinity)\b|\[object |(?:^|\s)--[a-z]|\bError\b/;

/** A refusal or a warning is one line of words. What it quotes from the input may be anything. */
export function checkMessage(text: string): void {
  assertOneLine(text);
  const ownWords = text.replace(/".*"/, "");
  assert.match(ownWords, /\p{Ll}+ \p{L}+/u);
  assert.doesNotMatch(ownWords, NOT_FOR_USERS);
}

/** A refusal says why, by a code and a message. A line that it names is one of the input's. */
export function checkRefusal(error: FarlifeError, input: Uint8Array): void {
  assert(["input", "unsupported", "limit", "memory"].includes(error.code), `the code is ${error.code}`);
  checkMessage(error.message);
  const line = Number(/^line (\d+):/.exec(error.message)?.[1] ?? 1);
  const isPacked = input[0] === 0x1f || input[0] === 0x50;
  assert(line >= 1 && (isPacked || line <= input.length + 1), `there is no line ${line}`);
  if (error.missingRule !== undefined) assert.equal(ruleFileFor(error.missingRule), error.missingRule);
}

/** A scene is within the limits and its rule's states and, unless it is large, comes back whole from our own writer. */
export async function checkScene({ pattern, rule, generation, info }: Scene): Promise<void> {
  assert(pattern instanceof Pattern && generation >= 0n && generation <= LIMIT);
  assert.equal(pattern.population === 0n, pattern.bounds === null);
  if (pattern.byteLength > 2 ** 14) return;
  assert(pattern.highestState < rule.states, "a cell has a state that the rule lacks");
  for (const text of [info?.name, info?.author, ...(info?.comments ?? [])])
    if (text) assert.doesNotMatch(text, /\p{Cc}/u);
  const format = pattern.population < 2 ** 12 && pattern.population % 2n === 1n ? "rle" : "macrocell";
  const scene = { pattern, rule: withTopology(rule, null), generation, info };
  const { bytes } = await writePattern(scene, format).catch((error) => assert.fail(`writing: ${error}`));
  const { scene: again } = await readPattern(bytes).catch((error) =>
    assert.fail(`our own ${format}: ${error}`),
  );
  assert.deepEqual([again.generation, again.rule.text], [generation, scene.rule.text]);
  // Reading carries out the commands that a damaged store may have gained.
  assert(
    again.pattern.equals(pattern) || /RANDOMIZE|[XY]OFFSET/.test(String(info?.comments)),
    "the cells changed",
  );
}

/** A board with a script reaches the same cells by steps as its saved copy does by a jump, or both refuse. */
export async function checkPastes(scene: Scene): Promise<void> {
  const universe = await createUniverse({ ...scene, history: false });
  await universe.advance(3);
  const { bytes } = await writePattern(universe.scene, "rle");
  const copy = await createUniverse((await readPattern(bytes)).scene);
  try {
    for (let step = 0; step < 9; step++) await universe.advance(1);
    await copy.advance(9).catch((error) => assert.fail(`only the copy was refused: ${error}`));
    assert(copy.pattern.equals(universe.pattern), "the copy has another future");
  } finally {
    universe.dispose();
    copy.dispose();
  }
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

export function checkScript(script: ViewerScript, start: Scene): void {
  const { annotations, waypoints, track, ...settings } = script;
  const values = [settings, track ?? {}, ...waypoints, ...annotations]
    .flatMap(Object.entries)
    .flatMap(([key, value]) => (key === "viewDistance" ? [] : [value]));
  assert(values.every((value) => typeof value !== "number" || Number.isFinite(value)));

  // Its path never goes back in time, and has a camera all the way.
  const whole = { x: 0n, y: 0n, fx: 0, fy: 0, zoom: 0 };
  const shots = keyShotsOf(script, { start, size: { width: 8, height: 6 }, whole });
  const path = new Path(withRunOn(shots, script), 30, { fit: () => whole });
  const [early, late] = [1, 90].map((frame) => path.shotAt(frame));
  assert(early.generation <= late.generation && Number.isFinite(early.camera.zoom + late.camera.fx));
}
