/**
 * Life 1.05, which is pictures placed by `#P x y`, and Xlife, of which it is a part. Xlife adds lists of `x y`
 * pairs under `#R` or `#A`, blocks from `#B name` to `#E`, and `#I :name x y turns flip delay` to place a block.
 */
import { ORIGIN } from "../../../base/box.ts";
import { add, compact, type Integer } from "../../../base/numbers.ts";
import { quote } from "../../../base/text.ts";
import { Pattern } from "../../../pattern/pattern.ts";
import { RunCollector } from "../../../pattern/run-collector.ts";
import { HASH } from "../../../base/ascii.ts";
import type { Source } from "../sniff/detect.ts";
import { CELL_OF } from "../sniff/rows.ts";
import { parsePosition, splitTag, type Draft } from "../draft.ts";
import { readNote } from "./life-106.ts";
import { characterAt, errorAt, Lines, skipBlanks } from "../../../base/lines.ts";
import { withoutProse } from "../sniff/prose.ts";

const INCLUSION = /^(\S+)((?:\s+[+-]?\d{1,15}){0,5})$/;
/** The cells that all `#I` lines together may place. A few lines can double a pattern again and again. */
const MOST_PLACED_CELLS = 2n ** 18n;
const MOST_BLOCKS = 4096;

interface Block {
  readonly cells: RunCollector;
  /** The `#I` lines: each one's offset in the file, block and numbers. */
  readonly inclusions: { at: number; name: string; numbers: number[] }[];
}

const newBlock = (): Block => ({ cells: new RunCollector(), inclusions: [] });

function readRow(lines: Lines, cells: RunCollector, left: Integer, y: Integer): void {
  const { bytes, first, end } = lines;
  for (let at = first; at < end; at++) {
    const cell = CELL_OF[bytes[at]];
    if (cell === 1) cells.addRun(add(left, at - first), y);
    if (cell >= 0) continue;
    if (skipBlanks(bytes, at) === end) return;
    throw lines.error(`${characterAt(bytes, at)} is not a cell: rows hold . and *`);
  }
}

/** A block with all that it includes. */
function assemble(root: Block, blocks: Map<string, Block>, bytes: Uint8Array): Pattern {
  const built = new Map<Block, Pattern | null>();
  let placed = 0n;
  const build = (block: Block, depth: number): Pattern => {
    built.set(block, null);
    for (const { at, name, numbers } of block.inclusions) {
      const [x = 0, y = 0, turns = 0, flip = 1, delay = 0] = numbers;
      const inner = name.startsWith(":") ? blocks.get(name.slice(1)) : undefined;
      if (!inner) throw errorAt(bytes, at, `#I needs ${quote(name)}, which is not a block of this file`);
      if (delay > 0)
        throw errorAt(bytes, at, "Farlife does not run a block before placing it", "unsupported");
      if (built.get(inner) === null || depth > 100) throw errorAt(bytes, at, "a block includes itself");
      const part = built.get(inner) ?? build(inner, depth + 1);
      if ((placed += part.population) > MOST_PLACED_CELLS)
        throw errorAt(bytes, at, "#I lines are limited to 2^18 cells in all", "limit");
      for (let [across, down] of part.cells()) {
        if (flip === -1) down = -down;
        for (let turn = 0; turn < (turns & 3); turn++) [across, down] = [-down, across];
        block.cells.addRun(compact(across + BigInt(x)), compact(down + BigInt(y)));
      }
    }
    const pattern = Pattern.fromTree(block.cells.finish());
    built.set(block, pattern);
    return pattern;
  };
  return build(root, 0);
}

export function readLife105(source: Source, draft: Draft): Pattern {
  const bytes = withoutProse(source, draft);
  const isXlife = source.format === "xlife";
  const main = newBlock();
  const blocks = new Map<string, Block>();
  let block = main;
  let isList = false;
  let left: Integer = 0;
  let y: Integer = 0;
  for (const lines = new Lines(bytes); lines.next();) {
    if (lines.isBlank) continue;
    if (lines.lead !== HASH) {
      const pair = isList ? parsePosition(lines.text()) : null;
      if (pair) block.cells.addRun(compact(pair.x + BigInt(left)), compact(pair.y + BigInt(y)));
      else if (isList && CELL_OF[lines.lead] < 0)
        throw lines.error(`${quote(lines.text())} is not a pair of integers`);
      else readRow(lines, block.cells, left, y);
      if (!pair) y = add(y, 1);
      continue;
    }
    const line = lines.text();
    const [tag, text] = splitTag(line);
    const isBare = text === "" && /^[PRA]$/.test(tag);
    const corner = isBare ? ORIGIN : /^[PpRA]$/.test(tag) ? parsePosition(text.trim()) : null;
    const inclusion = isXlife && tag === "I" ? INCLUSION.exec(text.trim()) : null;
    if (corner) {
      left = compact(corner.x);
      y = compact(corner.y);
      isList = tag === "R" || tag === "A";
    } else if (tag === "P") throw lines.error(`#P needs two integers, not ${quote(text)}`);
    else if (inclusion) {
      const numbers = inclusion[2].split(/\s+/).slice(1).map(Number);
      block.inclusions.push({ at: lines.first, name: inclusion[1], numbers });
    } else if (isXlife && (tag === "B" || line === "#E")) {
      block = tag === "B" ? newBlock() : main;
      left = 0;
      y = 0;
      if (tag === "B" && !blocks.has(text.trim())) blocks.set(text.trim(), block);
      if (blocks.size > MOST_BLOCKS) throw lines.error("a file is limited to 4,096 blocks", "limit");
    } else readNote(line, draft);
  }
  draft.position = ORIGIN;
  const whole = assemble(main, blocks, bytes);
  if (whole.bounds || blocks.size === 0) return whole;
  const [[name, first]] = blocks;
  if (blocks.size > 1)
    draft.warnings.add(`the file holds ${blocks.size} patterns; only the first, ${quote(name)}, was opened`);
  draft.name ??= name;
  return assemble(first, blocks, bytes);
}
