/** Reads both kinds of link: the packed `#v1.…`, and the readable `#pattern=TEXT[&rule=RULE][&generation=N]`. */
import { FarlifeError } from "../base/errors.ts";
import { parseInteger, toCount } from "../base/numbers.ts";
import { quote } from "../base/text.ts";
import type { ReadOptions } from "../formats/read.ts";
import { checkRule } from "../rule/load.ts";
import { decodeLink, type Link } from "../stored/link.ts";
import { resolvePattern } from "./resolve.ts";

const KEYS = ["pattern", "rule", "generation"];

export interface OpenedLink extends Link {
  /** The generation to run the scene to, which is not before its own. */
  readonly runTo?: bigint;
  readonly warnings: string[];
}

async function readFields(query: string, options: ReadOptions): Promise<OpenedLink> {
  // A form writes a space as "+", but in a rule the sign stands for itself.
  const fields = new URLSearchParams(
    query.replace(/(?<=^|&)rule=[^&]*/, (rule) => rule.replaceAll("+", "%2B")),
  );
  const [text, rule, generation] = KEYS.map((key) => fields.get(key) || undefined);
  if (!text?.trim())
    throw new FarlifeError("input", "the link names no pattern: it needs #pattern= and a name or text");
  const { scene, warnings } = await resolvePattern(text, { ...options, rule });
  for (const key of new Set(fields.keys()))
    if (!KEYS.includes(key))
      warnings.push(`the link's ${quote(key)} was ignored: links know ${KEYS.join(", ")}`);
  if (generation === undefined) return { scene, warnings };

  const what = "the link's generation";
  const runTo = toCount(parseInteger(generation, what), what);
  if (runTo >= scene.generation) return { scene, runTo, warnings };
  throw new FarlifeError("input", `${what} is ${runTo}, but its pattern starts at ${scene.generation}`);
}

/** `fragment` may have its `#`. */
export async function readLink(fragment: string, options: ReadOptions = {}): Promise<OpenedLink> {
  const body = fragment.replace(/^#/, "");
  if (/^\w+=/.test(body)) return readFields(body, options);
  const link = decodeLink(body);
  await checkRule(link.scene.rule);
  return { ...link, warnings: [] };
}
