/** A Scene as bytes: a block of JSON with all but its cells, then its packed pattern. */
import { toCount } from "../base/numbers.ts";
import { parseRule, ruleFileFor } from "../rule/parse.ts";
import type { Rule } from "../rule/rule.ts";
import type { PatternInfo, Scene } from "./scene.ts";
import { oneLine, quote } from "../base/text.ts";
import type { ByteReader, ByteWriter } from "../base/byte-stream.ts";
import { checkVersion, Damage, integerField, parseFields, textField, type Fields } from "../base/fields.ts";
import { packPattern, unpackPattern } from "./packed-pattern.ts";

/** The newest version of each format that holds a scene. */
const SCENE_VERSION = 2;

/** Version 1, which every release opens, unless the rule has more states than two or a file of its own. */
export const versionFor = ({ states, source }: Rule): number => (states > 2 || source ? 2 : 1);

/** Runs the reader of a format that holds a scene, once its version has been checked. */
export function readVersion<Result>(subject: string, version: unknown, read: () => Result): Result {
  checkVersion(subject, version, SCENE_VERSION);
  try {
    return read();
  } catch (error) {
    // Version 2 stays open to further families of rules, so what it cannot read need not be damaged.
    if (error instanceof Damage && version !== 1) error.message += ", unless it is from a newer Farlife";
    throw error;
  }
}

export function describeScene({ rule, generation, info }: Scene): Fields {
  const comments = info?.comments?.length ? info.comments : undefined;
  return {
    rule: rule.text,
    source: rule.source ?? undefined,
    generation: String(generation),
    name: info?.name,
    author: info?.author,
    comments,
  };
}

function readInfo(fields: Fields): PatternInfo {
  const { name, author, comments } = fields;
  const isLines = Array.isArray(comments) && comments.every((line) => typeof line === "string");
  if (comments !== undefined && !isLines) throw new Damage("its comments are not text");
  return {
    ...(name !== undefined && { name: oneLine(textField(fields, "name")) }),
    ...(author !== undefined && { author: oneLine(textField(fields, "author")) }),
    ...(isLines && { comments: comments.map(oneLine) }),
  };
}

function readRule(fields: Fields): Rule {
  const text = textField(fields, "rule");
  const source = fields.source === undefined ? null : textField(fields, "source");
  try {
    return parseRule(text, { source });
  } catch (error) {
    // A stored scene carries its rule file, so there is no use in asking for one.
    throw source === null && ruleFileFor(text) ? new Damage(`its rule ${quote(text)} is not known`) : error;
  }
}

/** The reverse of `describeScene`. */
export function readDescription(fields: Fields): Omit<Scene, "pattern"> {
  return {
    rule: readRule(fields),
    generation: toCount(integerField(fields, "generation"), "the stored generation"),
    info: readInfo(fields),
  };
}

export function packScene(scene: Scene, output: ByteWriter): void {
  output.json(describeScene(scene));
  packPattern(scene.pattern, output, scene.rule.states);
}

export function unpackScene(input: ByteReader): Scene {
  const description = readDescription(parseFields(input.block()));
  return { ...description, pattern: unpackPattern(input, description.rule.states) };
}
