/** Rule files that share a text with a pattern: after it, as Golly has them, or in a code block of their own. */
import { FarlifeError } from "../../../base/errors.ts";
import { decodeText } from "../../../base/text.ts";
import { MAX_RULE_FILE_LENGTH } from "../../../rule/tables/sections.ts";
import { textBytes } from "../encodings.ts";

const HEADING = /(?<=^[ \t]{0,40}(?:\[code\])?)@RULE[ \t]+\S/gim;
const DEFINITION = /^[ \t]*@(?:TABLE|TREE)\b/m;
const END_OF_BLOCK = /\[\/code\]|^```/im;
/** A rule file's description may quote a pattern, so one counts only after the definition has begun. */
const START_OF_PATTERN = /^[ \t]*(?:x *= *\d+ *, *y *= *\d|#CXRLE\b|\[M2\]|#MCell\b)/m;
const MOST_FILES = 64;

const before = (text: string, mark: RegExp): string => text.slice(0, mark.exec(text)?.index);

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
    const file = description + before(block.slice(description.length), START_OF_PATTERN);
    files.push(file);
    rest += file.replace(/[^\r\n]+/g, "") + all.slice(file.length);
  });
  // Of two files of one name, the first is found.
  return { rest, files: files.toReversed() };
}

/** The text of a rule file of `size` bytes, which is not read if it is too large. */
export async function readRuleFile(size: number, read: () => Promise<Uint8Array>): Promise<string> {
  if (size > MAX_RULE_FILE_LENGTH) throw new FarlifeError("limit", "a rule file is limited to 16 MiB");
  return decodeText(textBytes(await read()));
}
