/** Where the rule of an RLE header ends, when more shares its line. */
import { FarlifeError } from "../../../base/errors.ts";
import { parseRule } from "../../../rule/parse.ts";

/** Another key, a comment, or the body after a space. */
const AFTER_RULE =
  /[,;] *(?:[a-z]+ *(?:=|:(?![ptkcs][\d,]))|$)| [xy] *=| #| (?=\d*[bo$][\dbo$]*(?:!| |$)|[\w.]*[$!])|(?<=History|Super) +(?=[\w.])/i;
const LONGEST_FIRST_ROW = 200;

function isRule(text: string): boolean {
  // Counts are written rising, so a digit that does not rise belongs to the body.
  const [, before, last] = /^[^:,]*\/S\d*(\d)(\d)$/i.exec(text) ?? [];
  try {
    return !(before >= last) && Boolean(parseRule(text));
  } catch {
    return false;
  }
}

const widthOf = (row: string): number =>
  [...row.matchAll(/(\d*)\D/g)].reduce((width, [, count]) => width + Number(count || 1), 0);

/** The length of the rule at the start of `text`. `width` is the header's, or 0 if it has none. */
export function ruleLength(text: string, width: bigint): number {
  const end = AFTER_RULE.exec(text)?.index ?? text.length;
  const rowEnd = text.slice(0, end).search(/[$!]/);
  if (rowEnd < 0) return end;
  const life = /^(?:B3\/S23(?![4-8]|[-aceijknqrtwyzHV:/])|Life(?:History|Super)?(?!:))/i.exec(text);
  if (life) return life[0].length;
  // The line break is lost, with no space in its place. Only one cut may leave a rule and a row that fits.
  const cuts = Array.from({ length: Math.min(rowEnd, LONGEST_FIRST_ROW) }, (_, i) => i + 1).filter((cut) => {
    const row = text.slice(cut, rowEnd);
    return (
      /^(?:[1-9bo.A-X][\dbo.A-X]*)?$/.test(row) &&
      !(width > 0n && widthOf(row) > width) &&
      isRule(text.slice(0, cut))
    );
  });
  if (cuts.length === 1) return cuts[0];
  throw new FarlifeError("input", "the header's rule runs into the cells; put a line break between them");
}
