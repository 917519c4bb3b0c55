/** Reading is one line: bytes, unpack, text, unwrap, one reader, scene. */
import { FarlifeError } from "../base/errors.ts";
import { checkArguments, checkOptions, type OptionTypes } from "../base/options.ts";
import type { Pattern } from "../pattern/pattern.ts";
import { lendRule } from "../rule/parse.ts";
import type { Scene } from "../scene/scene.ts";
import type { Source, TextFormat } from "./text/sniff/detect.ts";
import { Draft, ORIGIN } from "./text/draft.ts";
import { startsWith, textBytes } from "./text/encodings.ts";
import { scanPlaintext } from "./text/read/plaintext.ts";
import { readBareRle, scanRle } from "./text/read/rle.ts";
import type { RuleRequest } from "./text/rule-choice.ts";
import { unwrap } from "./text/sniff/unwrap.ts";
import { unpack } from "./unpack.ts";

export interface ReadOptions extends RuleRequest {
  /** For a picture: swap which shade is alive. */
  readonly invert?: boolean;
}

export interface ReadResult {
  readonly scene: Scene;
  /** `rle`, `plaintext`, `life105`, `life106`, `xlife`, `dblife`, `macrocell`, `mcell`, `apgcode` or `png`. */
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

type Reader = (source: Source, draft: Draft) => Pattern | Promise<Pattern>;

/** The rarer readers are loaded when they are needed. */
const READERS: Record<TextFormat, () => Promise<Reader>> = {
  rle: async () => scanRle,
  plaintext: async () => scanPlaintext,
  life105: async () => (await import("./text/read/life-105.ts")).scanLife105,
  xlife: async () => (await import("./text/read/life-105.ts")).scanLife105,
  life106: async () => (await import("./text/read/life-106.ts")).scanLife106,
  dblife: async () => (await import("./text/read/dblife.ts")).scanDblife,
  macrocell: async () => (await import("./text/read/macrocell.ts")).scanMacrocell,
  mcell: async () => (await import("./text/read/mcell.ts")).scanMCell,
  apgcode: async () => (await import("./text/read/apgcode.ts")).scanApgcode,
};

/** The scene with the cells that a viewer script in its comments adds. */
async function withViewerScript(scene: Scene, draft: Draft): Promise<Scene> {
  if (!scene.info?.comments?.some((line) => /PASTE|RANDOMIZE|KILLGLIDERS/.test(line))) return scene;
  const { applyCellCommands } = await import("./script/cell-commands.ts");
  const scripted = applyCellCommands(scene, draft.centring, (rle) => readBareRle(rle, draft));
  for (const warning of scripted.warnings) draft.warnings.add(warning);
  return scripted.scene;
}

async function readText(bytes: Uint8Array, draft: Draft): Promise<ReadResult> {
  const source = await unwrap(textBytes(bytes), draft);
  const cells = await (await READERS[source.format]())(source, draft);
  await draft.rules.settle();
  await draft.warnOfRuleInComments();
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
  if (typeof input === "string") return new TextEncoder().encode(input);
  if (ArrayBuffer.isView(input)) return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  if (input instanceof ArrayBuffer) return new Uint8Array(input);
  throw new FarlifeError("input", "a pattern must be given as text, a Uint8Array or an ArrayBuffer");
}

/** Reads a file or a paste in any format that Farlife knows, judged by content alone. */
export async function readPattern(
  input: Uint8Array | ArrayBuffer | string,
  options: ReadOptions = {},
): Promise<ReadResult> {
  checkArguments(arguments, 2, "readPattern");
  const draft = new Draft(checkOptions(options, OPTIONS, "readPattern"));
  const bytes = await unpack(bytesOf(input), draft);
  const isPicture = startsWith(bytes, "\x89PNG");
  const result = await (isPicture ? readPicture(bytes, draft, options.invert) : readText(bytes, draft));
  return { ...result, scene: { ...result.scene, rule: lendRule(result.scene.rule) } };
}
