/** Finds the pattern in a text, and its format. A clean file is its own pattern, and is not copied. */
import { AT_SIGN } from "../../../base/ascii.ts";
import { FarlifeError } from "../../../base/errors.ts";
import { decodeText } from "../../../base/text.ts";
import { survey, type Source, type Survey } from "./detect.ts";
import { notAPattern, SEVERAL_PATTERNS, Draft } from "../draft.ts";
import { MAX_GRID_BYTES } from "../limits.ts";
import { asciiView, Lines } from "../../../base/lines.ts";

const SCRIPT = /^[^#!\r\n]{0,80}?(?:\bgolly *\(\)|\b(?:import|from) +(?:golly|glife)\b)/m;
const SCRIPT_VIEW = 2 ** 16;
const SAMPLE_BYTES = 2 ** 18;

const encode = (text: string): Uint8Array => new TextEncoder().encode(text);

interface Part extends Survey {
  readonly bytes: Uint8Array;
}

const partOf = (bytes: Uint8Array): Part => ({ ...survey(bytes), bytes });
const isKnown = (part: Part): boolean => Boolean(part.marked ?? part.guessed) || part.hasPicture;

/** The part as it is or, where it shows no format, as a grid or a list in other symbols. */
async function respelt(part: Part, draft: Draft): Promise<Part> {
  if (isKnown(part)) return part;
  if (part.bytes.length > SAMPLE_BYTES) {
    // Respelling is slow, so the start of a long text decides whether it is worth it.
    const sample = await respelt(
      partOf(part.bytes.subarray(0, SAMPLE_BYTES)),
      new Draft(draft.rules.request),
    );
    if (!isKnown(sample)) return part;
    if (part.bytes.length > MAX_GRID_BYTES)
      throw new FarlifeError("limit", "a grid in other symbols than . and O is limited to 64 MiB");
  }
  const { isGridOfStates, oneListALine, respellGrid } = await import("./grids.ts");
  const lines = oneListALine(decodeText(part.bytes));
  const listed = partOf(encode(lines));
  if (listed.guessed) return listed;
  const mayHaveStates = draft.rules.isChosen || /\brule *[=:]/i.test(lines);
  if (mayHaveStates && isGridOfStates(lines)) return { ...listed, guessed: { format: "digits", start: 0 } };
  return partOf(encode(respellGrid(lines, draft.warnings)));
}

async function bestBlock(whole: Part, draft: Draft): Promise<Part> {
  const blocks = await (await import("./paste.ts")).blocksOf(decodeText(whole.bytes));
  const parts = blocks.map((block) => partOf(encode(block)));
  let best = parts.find(({ marked }) => marked);
  for (let i = 0; !best && i < parts.length; i++) {
    const part = await respelt(parts[i], draft);
    if (part.guessed || part.rows > 1) best = part;
  }
  if (!best)
    throw whole.isHtmlPage
      ? new FarlifeError("input", "the file is an HTML page, not a pattern")
      : notAPattern();
  if (whole.isHtmlPage) draft.warnings.add("the file is an HTML page; the first pattern on it was opened");
  else if (parts.slice(0, -1).filter(({ marked }) => marked).length > 1) draft.warnings.add(SEVERAL_PATTERNS);
  return { ...best, hasProse: true };
}

/** A script's patterns are mostly parts that it would put together, so opening one needs a warning. */
function noteScript(text: string, part: Part, draft: Draft): void {
  const cause = "the file is a Golly script, which Farlife does not run";
  if (!part.marked && !part.guessed) throw new FarlifeError("unsupported", cause);
  draft.warnings.add(`${cause}; only the first pattern written in it was opened`);
  const rule = /\b(?:set)?rule *\( *["']([^"'\r\n]+)["']/.exec(text)?.[1];
  if (rule) draft.rules.overhear(`rule: ${rule}`);
}

/** The text without the rule files in it, which go to `draft`. */
async function withoutRuleFiles(bytes: Uint8Array, draft: Draft): Promise<Uint8Array> {
  if (!bytes.includes(AT_SIGN)) return bytes;
  const text = decodeText(bytes);
  if (!text.includes("@RULE")) return bytes;
  const { rest, files } = (await import("./rule-files.ts")).splitOffRuleFiles(text);
  for (const file of files) draft.rules.addFile(file);
  if (files.length > 0 && rest.trim() === "")
    throw new FarlifeError(
      "unsupported",
      "the file is a Golly rule table, not a pattern; open a pattern that uses it",
    );
  return files.length > 0 ? encode(rest) : bytes;
}

export async function unwrap(text: Uint8Array, draft: Draft): Promise<Source> {
  const lines = new Lines(text);
  while (lines.next() && lines.isBlank);
  if (lines.isBlank) throw new FarlifeError("input", "the file is empty");

  const whole = partOf(await withoutRuleFiles(text, draft));
  const head = whole.hasProse ? asciiView(whole.bytes, 0, SCRIPT_VIEW) : "";
  if (SCRIPT.test(head)) noteScript(head, whole, draft);
  const { bytes, marked, guessed, hasProse, rows } = await (whole.isWrapped || whole.isHtmlPage
    ? bestBlock(whole, draft)
    : respelt(whole, draft));
  if (!marked && !guessed && rows === 0 && bytes.length > SAMPLE_BYTES) throw notAPattern();
  return { ...(marked ?? guessed ?? { format: "plaintext", start: 0 }), bytes, isPaste: hasProse };
}
