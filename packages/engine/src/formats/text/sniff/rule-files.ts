/** Rule files that share a text with a pattern: after it, as Golly has them, or in a code block of their own. */
import { FarlifeError } from "../../../base/errors.ts";
import { MAX_RULE_FILE_LENGTH } from "../../../rule/tables/sections.ts";

const HEADING = /(?<=^[ \t]{0,40}(?:\[code\])?)@RULE[ \t]+\S/gim;
const DEFINITION = /^[ \t]*@(?:TABLE|TREE)\b/m;
const END_OF_BLOCK = /\[\/code\]|^```/im;
/** A rule file's description may quote a pattern, so one counts only after the definition has begun. */
const START_OF_PATTERN = /^[ \t]*(?:x *= *\d+ *, *y *= *\d|#CXRLE\b|\[M2\]|#MCell\b)/m;
const KEYWORD = /^(?:var|n_states|neighbou?rhood|symmetries|num_\w+)$/i;
const MOST_FILES = 64;

const before = (text: string, mark: RegExp): string => text.slice(0, mark.exec(text)?.index);

/** A definition without the words that a post may have after it: sentences that no transition could start as. */
function withoutProse(definition: string): string {
  const variables = new Set(
    Array.from(definition.matchAll(/^[ \t]*var[ \t]+([^\s=]+)/gm), ([, name]) => name),
  );
  const lastSection = [...definition.matchAll(/^[ \t]*@[A-Z]+/gm)].at(-1)?.index ?? 0;
  if (!DEFINITION.test(definition.slice(lastSection))) return definition;
  for (const { 0: line, 1: word, index } of definition
    .slice(lastSection)
    .matchAll(/^[ \t]*(\p{L}[^\s,:=]*).*/gmu)) {
    const isSentence = /\p{L}{2}[:,]? \p{L}|\p{L}[.:!?]\s*$/u.test(line.split("#")[0]);
    if (isSentence && !KEYWORD.test(word) && !variables.has(word))
      return definition.slice(0, lastSection + index);
  }
  return definition;
}

/** `rest` keeps the line breaks of what was taken out, so that a refusal gives the right line. */
export function splitOffRuleFiles(text: string): { rest: string; files: string[] } {
  const starts: number[] = [];
  for (const { index } of text.matchAll(HEADING)) if (starts.push(index) > MOST_FILES) break;
  const files: string[] = [];
  let rest = text.slice(0, starts[0]);
  starts.forEach((start, i) => {
    const all = text.slice(start, starts[i + 1]);
    const block = before(all, END_OF_BLOCK);
    const description = before(block, DEFINITION);
    const file = description + withoutProse(before(block.slice(description.length), START_OF_PATTERN));
    files.push(file);
    rest += file.replace(/[^\r\n]+/g, "") + all.slice(file.length);
  });
  // Of two files of one name, the first is found.
  return { rest, files: files.toReversed() };
}

/** The text of a rule file of `size` bytes, which is not read if it is too large. */
export async function readRuleFile(size: number, read: () => Promise<Uint8Array>): Promise<string> {
  if (size > MAX_RULE_FILE_LENGTH) throw new FarlifeError("limit", "a rule file is limited to 16 MiB");
  return (await import("../encodings.ts")).decodeFile(await read());
}
