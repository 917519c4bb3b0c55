import { FarlifeError } from "../../../base/errors.ts";
import type { Pattern } from "../../../pattern/pattern.ts";
import { decodeApgcode, decodeLayers } from "../apgcode.ts";
import { APGCODE, type Source } from "../sniff/detect.ts";
import { notAPattern, type Draft } from "../draft.ts";
import { asciiView, endOfLine } from "../../../base/lines.ts";

const LONGEST_APGCODE = 2 ** 20;

/** Reads a code that stands alone, in a sentence, or in a Catagolue address, which gives the rule after it. */
export async function readApgcode({ bytes, start }: Source, draft: Draft): Promise<Pattern> {
  const end = endOfLine(bytes, start);
  if (end - start > LONGEST_APGCODE)
    throw new FarlifeError("limit", "an apgcode is limited to 2^20 characters");
  const match = APGCODE.exec(asciiView(bytes, start, end));
  if (!match) throw notAPattern();
  const [, code = match[3], rule] = match;
  if (rule) draft.rules.set(rule);
  for (const line of asciiView(bytes, 0, 4096).split(/[\r\n]/)) draft.rules.overhear(line);
  await draft.rules.settle();
  const isLayered = /^x.*_.*_/.test(code);
  const pattern = isLayered ? decodeLayers(code, draft.rules.rule) : decodeApgcode(code);
  const stated = /^xs(\d+)/.exec(code)?.[1];
  if (stated && BigInt(stated) !== pattern.population)
    throw new FarlifeError(
      "input",
      `the apgcode holds ${pattern.population} cells, not the number that it states; it seems cut short`,
    );
  const codeEnd = start + match.index + match[0].length;
  if (/x[spq]\d+_/.test(asciiView(bytes, codeEnd, codeEnd + 4096)))
    draft.warnings.add("the text holds more than one apgcode; only the first was opened");
  return pattern;
}
