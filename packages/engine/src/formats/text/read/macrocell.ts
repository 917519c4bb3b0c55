/**
 * Macrocell: a quadtree, one square a line, children first, numbered from 1. A line is an 8x8 picture, or
 * `level nw ne sw se`, or in multi-state files `1` and four states. The last square is the root.
 */
import { ORIGIN } from "../../../base/box.ts";
import { LIMIT_EXPONENT } from "../../../base/numbers.ts";
import { quote } from "../../../base/text.ts";
import { Pattern } from "../../../pattern/pattern.ts";
import { LONGEST_LARGER_RULE } from "../../../rule/larger/parse.ts";
import { BRACKET, DOLLAR, DOT, HASH, STAR } from "../../../base/ascii.ts";
import type { Source } from "../sniff/detect.ts";
import { RULE_FILE_LINE } from "../layout.ts";
import { splitTag, type Draft } from "../draft.ts";
import { characterAt, isDigit, Lines, skipBlanks } from "../../../base/lines.ts";
import { PICTURE_LEVEL, Squares } from "./macrocell-squares.ts";
import { withoutProse } from "../sniff/prose.ts";

/** Room for every cell within the limit, and for a few empty borders around them. */
const MAX_LEVEL = LIMIT_EXPONENT + 16;

const MIXED_LEAVES = "the file mixes 8x8 pictures with 2x2 states";

function readPicture(lines: Lines, squares: Squares): void {
  const { bytes, first, end } = lines;
  let top = 0;
  let bottom = 0;
  let x = 0;
  let y = 0;
  for (let at = first; at < end; at++) {
    const byte = bytes[at];
    if (byte === STAR) {
      if (x > 7 || y > 7) throw lines.error("a leaf has a cell outside its 8x8 square");
      if (y < 4) top |= 1 << (y * 8 + x);
      else bottom |= 1 << (y * 8 - 32 + x);
    } else if (byte === DOLLAR) {
      x = -1;
      y++;
    } else if (byte !== DOT) {
      if (skipBlanks(bytes, at) === end) break;
      throw lines.error(`${characterAt(bytes, at)} does not belong in a Macrocell leaf`);
    }
    x++;
  }
  if (squares.hasStates) throw lines.error(MIXED_LEAVES);
  squares.add(PICTURE_LEVEL, top, bottom);
}

/** Reads `level a b c d` into `children`, and returns the level. */
function readNumbers(lines: Lines, children: Float64Array): number {
  const { bytes, end } = lines;
  let level = 0;
  let at = lines.first;
  for (let i = -1; i < 4; i++) {
    let value = isDigit(bytes[at]) ? 0 : NaN;
    for (; isDigit(bytes[at]); at++) value = value * 10 + (bytes[at] & 15);
    at = skipBlanks(bytes, at);
    if (!Number.isSafeInteger(value) || (i === 3 && at < end))
      throw lines.error(`a node is a level and four numbers, not ${quote(lines.text(80))}`);
    if (i < 0) level = value;
    else children[i] = value;
  }
  if (level < 1) throw lines.error("a node's level cannot be 0");
  if (level > MAX_LEVEL)
    throw lines.error(`the node reaches beyond the limit of 2^${LIMIT_EXPONENT}`, "limit");
  return level;
}

function readNode(
  lines: Lines,
  children: Float64Array,
  squares: Squares,
  draft: Draft,
  states: number,
): void {
  const level = readNumbers(lines, children);
  if (level <= PICTURE_LEVEL && !squares.hasStates) throw lines.error(MIXED_LEAVES);
  for (let i = 0; i < 4; i++) {
    const child = children[i];
    if (level === 1) {
      if (child >= states) throw lines.error(`a cell has state ${child}, ${draft.rules.pastStates}`);
    } else if (child > squares.count) throw lines.error(`node ${child} is used before it is defined`);
    else if (child !== 0 && squares.levelOf(child) !== level - 1)
      throw lines.error(
        `node ${child} has level ${squares.levelOf(child)}, so it cannot be a quarter of a level ${level} node`,
      );
  }
  if (level > 1) squares.join(level, children);
  else squares.add(1, children[0] | (children[1] << 8) | (children[2] << 16) | (children[3] << 24));
}

function readNote(line: string, draft: Draft): void {
  const [tag, text] = splitTag(line);
  if (tag === "R") draft.rules.set(text);
  else if (tag === "G") draft.setGeneration(text);
  else if (!/^FRAMES? \d/.test(text)) draft.addNote(tag, text);
}

/** Reads from the line that `lines` is at to the end. */
function readSquares(lines: Lines, draft: Draft): Squares {
  const squares = new Squares(/^[1-3]\s/.test(lines.text(10)));
  const children = new Float64Array(4);
  const { states } = draft.rules;
  do {
    if (lines.isBlank) continue;
    if (lines.lead === HASH) readNote(lines.text(), draft);
    else if (isDigit(lines.lead)) readNode(lines, children, squares, draft, states);
    else readPicture(lines, squares);
  } while (lines.next());
  return squares;
}

export async function readMacrocell(source: Source, draft: Draft): Promise<Pattern> {
  draft.position = ORIGIN;
  const lines = new Lines(withoutProse(source, draft));
  const ruleFile: string[] = [];
  let hasFrames = false;
  let hasSquares = false;
  while (!hasSquares && lines.next()) {
    hasSquares = !lines.isBlank && lines.lead !== HASH && lines.lead !== BRACKET;
    const note = lines.lead === HASH ? lines.text(LONGEST_LARGER_RULE) : "";
    hasFrames ||= note.startsWith("#FRAMES");
    if (note.startsWith(RULE_FILE_LINE)) ruleFile.push(note.slice(RULE_FILE_LINE.length + 1));
    else if (note !== "") readNote(note, draft);
  }
  if (ruleFile.length > 0) draft.rules.addFile(`${ruleFile.join("\n")}\n`);
  if (!hasSquares) return Pattern.empty;
  await draft.rules.settle();
  const squares = readSquares(lines, draft);
  if (hasFrames) draft.warnings.add("the file holds a timeline; only its last frame was opened");
  else if (squares.hasOrphans)
    throw lines.error("the file is cut short: some of its nodes are part of no other");
  return squares.finish();
}
