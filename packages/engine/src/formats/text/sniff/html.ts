import { Parser } from "htmlparser2";
import { FarlifeError } from "../../../base/errors.ts";

const CODE = new Set(["pre", "code", "textarea"]);
const ENDS_A_LINE = new Set(["br", "p", "div", "li"]);
/** The parser's work on a tag grows with the number that are open. */
const DEEPEST = 512;

/** The text of some HTML, and that of each element in it that holds code. */
export function readHtml(html: string): { text: string; code: string[] } {
  const pieces: string[] = [];
  const code: string[] = [];
  let depth = 0;
  let block: { depth: number; firstPiece: number } | null = null;
  let followsBreak = false;
  const parser = new Parser({
    onopentagname(name) {
      if (++depth > DEEPEST) throw new FarlifeError("limit", "the HTML has more than 512 tags open at once");
      if (CODE.has(name)) block ??= { depth, firstPiece: pieces.length };
    },
    ontext(text) {
      pieces.push(followsBreak ? text.replace(/^\r?\n/, "") : text);
      followsBreak = false;
    },
    onclosetag(name) {
      followsBreak = ENDS_A_LINE.has(name);
      if (followsBreak) pieces.push("\n");
      if (block?.depth === depth--) {
        code.push(pieces.slice(block!.firstPiece).join(""));
        block = null;
      }
    },
  });
  parser.end(html);
  return { text: pieces.join(""), code };
}
