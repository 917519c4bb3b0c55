import { FarlifeError } from "../base/errors.ts";
import { toCount, type Integer } from "../base/numbers.ts";
import { checkCall } from "../base/options.ts";
import { showValue } from "../base/text.ts";
import { patternText } from "../formats/write.ts";
import { toRule } from "../rule/parse.ts";
import type { Rule } from "../rule/rule.ts";
import { underRule, type Scene, type SceneInput } from "../scene/scene.ts";
import { toScene } from "../scene/to-scene.ts";
import { encodeLink } from "../stored/link.ts";
import { readLink } from "./read-link.ts";
import { resolvePattern } from "./resolve.ts";

/** Where `farlife view` serves the page. */
const LOCAL_PAGE = "http://127.0.0.1:4323/";
/** Text is no use to a reader past this length, and the packed form is far shorter. */
const LONGEST_READABLE = 2000;
const LONGEST_WITH_GENERATION = 32_000;

export interface LinkOptions {
  /** The page's address. By default it is the one that `farlife view` serves. */
  readonly base?: string;
  /** Replaces the pattern's own rule. */
  readonly rule?: Rule | string;
  /** The page runs the pattern to this generation. */
  readonly generation?: Integer;
}

/** Leaves the signs of RLE and rules legible. A closing "!" stays escaped, or forums would take it for their own. */
function readableFragment(fields: Record<string, string | bigint | undefined>): string {
  const given = Object.entries(fields).flatMap(([key, value]) =>
    value === undefined ? [] : [[key, `${value}`]],
  );
  const query = String(new URLSearchParams(given));
  return `#${query.replaceAll("+", "%20").replace(/%(24|2F|2C|3A)/g, (sign) => decodeURIComponent(sign))}`;
}

function sceneFragment(scene: Scene, generation: bigint | undefined): string {
  const packed = encodeLink({ scene });
  // A pattern too large to pack is not written out only to be measured.
  const position = Boolean(scene.pattern.bounds?.x || scene.pattern.bounds?.y);
  const pattern = packed ? patternText(scene, { position }).trimEnd() : null;
  const readable = pattern && readableFragment({ pattern, generation });
  if (readable && readable.length <= (generation ? LONGEST_WITH_GENERATION : LONGEST_READABLE))
    return readable;
  if (packed && !generation) return packed;
  throw new FarlifeError("limit", "the pattern is too large for a link, which holds 32,000 characters");
}

/** An address that opens a pattern in the page. `pattern` is a scene, a library name, an apgcode or a file's text. */
export async function makeLink(pattern: SceneInput | string, options: LinkOptions = {}): Promise<string> {
  options = checkCall(arguments, options, { base: "any", rule: "any", generation: "any" }, "makeLink");
  const { base = LOCAL_PAGE } = options;
  if (!URL.canParse(base))
    throw new FarlifeError(
      "input",
      `the base must be an address such as ${LOCAL_PAGE}, not ${showValue(base)}`,
    );
  const rule = options.rule === undefined ? undefined : toRule(options.rule);
  const generation =
    options.generation === undefined ? undefined : toCount(options.generation, "the generation");
  // A rule's name does not bring its file, and a scene does.
  if (typeof pattern === "string" && rule?.source) pattern = (await resolvePattern(pattern, { rule })).scene;
  let fragment =
    typeof pattern === "string"
      ? readableFragment({ pattern: pattern.trimEnd(), rule: rule?.text, generation })
      : sceneFragment(rule ? underRule(toScene(pattern), rule) : toScene(pattern), generation);
  // Whatever the page would refuse is refused here.
  const { scene } = await readLink(fragment);
  if (fragment.length > LONGEST_READABLE) fragment = sceneFragment(scene, generation);
  return new URL(base).href.split("#")[0] + fragment;
}
