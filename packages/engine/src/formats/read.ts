/**
 * Every file is read in the same steps. It is unpacked from any archive and decoded as text, the pattern is found
 * among whatever surrounds it, and the reader for its format fills in a `Draft`, which makes the scene.
 */
import { ORIGIN } from "../base/box.ts";
import { startsWith } from "../base/ascii.ts";
import { FarlifeError } from "../base/errors.ts";
import { checkCall, type OptionTypes } from "../base/options.ts";
import { decodeText } from "../base/text.ts";
import type { Pattern } from "../pattern/pattern.ts";
import { lendRule } from "../rule/lend.ts";
import type { Scene } from "../scene/scene.ts";
import { mayHaveScript } from "./script/mentions.ts";
import type { Source, TextFormat } from "./text/sniff/detect.ts";
import { Draft } from "./text/draft.ts";
import { readPlaintext } from "./text/read/plaintext.ts";
import { readRleFile } from "./text/read/rle.ts";
import type { RuleRequest } from "./text/rule-choice.ts";
import { unwrap } from "./text/sniff/unwrap.ts";
import { unpack } from "./unpack.ts";

export interface ReadOptions extends RuleRequest {
  /** For a picture: swap which shade is alive. */
  readonly invert?: boolean;
}

export interface ReadResult {
  readonly scene: Scene;
  /**
   * `rle`, `plaintext`, `life105`, `life106`, `xlife`, `dblife`, `macrocell`, `mcell`, `apgcode`,
   * `ship-list`, `wireworld`, `digits` or `png`.
   */
  readonly format: string;
  /** One line for each thing that was dropped or guessed. */
  readonly warnings: string[];
  /** Whether reading again with `invert` is worth offering. */
  readonly invertible?: boolean;
}

const OPTIONS: OptionTypes<ReadOptions> = {
  invert: "boolean",
  rule: "any",
  rules: "function",
};

const ASCII_SAMPLE = 2 ** 14;

type Reader = (source: Source, draft: Draft) => Pattern | Promise<Pattern>;

/** The rarer readers are loaded when they are needed. */
const READERS: Record<TextFormat, () => Promise<Reader>> = {
  rle: async () => readRleFile,
  plaintext: async () => readPlaintext,
  life105: async () => (await import("./text/read/life-105.ts")).readLife105,
  xlife: async () => (await import("./text/read/life-105.ts")).readLife105,
  life106: async () => (await import("./text/read/life-106.ts")).readLife106,
  dblife: async () => (await import("./text/read/dblife.ts")).readDblife,
  macrocell: async () => (await import("./text/read/macrocell.ts")).readMacrocell,
  mcell: async () => (await import("./text/read/mcell.ts")).readMCell,
  apgcode: async () => (await import("./text/read/apgcode.ts")).readApgcode,
  "ship-list": async () => (await import("./text/read/ship-list.ts")).readShipList,
  wireworld: async () => (await import("./text/read/wireworld.ts")).readWireWorld,
  digits: async () => (await import("./text/read/digits.ts")).readDigits,
};

/** The scene as a viewer script in its comments would start it. */
async function withViewerScript(scene: Scene, draft: Draft): Promise<Scene> {
  if (!mayHaveScript(scene.info)) return scene;
  const { startScript } = await import("./script/cell-commands.ts");
  const { runs, rules, shift, warnings } = draft;
  const reading = { runs: runs && decodeText(runs), statesBoard: rules.statesBoard, shift, warnings };
  return draft.keepOnBoard(startScript(scene, reading));
}

/** The file in UTF-8. Nearly every pattern starts in ASCII, and is then neither decoded nor copied. */
async function textOf(bytes: Uint8Array): Promise<Uint8Array> {
  if (bytes.subarray(0, ASCII_SAMPLE).every((byte) => byte > 0 && byte < 128) && bytes.at(-1) !== 0)
    return bytes;
  return new TextEncoder().encode((await import("./text/encodings.ts")).decodeFile(bytes));
}

async function readText(text: Uint8Array, draft: Draft): Promise<ReadResult> {
  const source = await unwrap(text, draft);
  const cells = await (await READERS[source.format]())(source, draft);
  await draft.rules.settle();
  const scene = await withViewerScript(draft.toScene(cells), draft);
  return { scene, format: source.format, warnings: [...draft.warnings] };
}

async function readPicture(bytes: Uint8Array, draft: Draft, invert?: boolean): Promise<ReadResult> {
  const { isPlaced, ...picture } = (await import("./png/png.ts")).readPng(bytes, { invert });
  const { text, source } = picture.scene.rule;
  if (isPlaced) draft.position = ORIGIN;
  if (source) draft.rules.addFile(source);
  draft.rules.set(text);
  await draft.rules.settle();
  const { pattern, rule } = draft.toScene(picture.scene.pattern);
  return {
    ...picture,
    scene: { ...picture.scene, pattern, rule },
    warnings: [...picture.warnings, ...draft.warnings],
  };
}

function bytesOf(input: Uint8Array | ArrayBuffer | string): Uint8Array {
  if (typeof input === "string") return new TextEncoder().encode(input.replaceAll("\0", ""));
  if (ArrayBuffer.isView(input)) return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  if (input instanceof ArrayBuffer) return new Uint8Array(input);
  throw new FarlifeError("input", "a pattern must be given as text, a Uint8Array or an ArrayBuffer");
}

/** Reads a file or a paste in any format that Farlife knows, judged by content alone. */
export async function readPattern(
  input: Uint8Array | ArrayBuffer | string,
  options: ReadOptions = {},
): Promise<ReadResult> {
  options = checkCall(arguments, options, OPTIONS, "readPattern");
  const draft = new Draft(options);
  const bytes = await unpack(bytesOf(input), draft);
  const isPicture = startsWith(bytes, "\x89PNG");
  const result = isPicture
    ? await readPicture(bytes, draft, options.invert)
    : await readText(typeof input === "string" ? bytes : await textOf(bytes), draft);
  return { ...result, scene: { ...result.scene, rule: lendRule(result.scene.rule) } };
}
