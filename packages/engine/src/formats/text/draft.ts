import { ORIGIN, type Box, type Point } from "../../base/box.ts";
import { FarlifeError } from "../../base/errors.ts";
import { parseInteger } from "../../base/numbers.ts";
import { oneLine } from "../../base/text.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import type { Rule } from "../../rule/rule.ts";
import { wayOntoBoard, withinBoard, type PatternInfo, type Scene } from "../../scene/scene.ts";
import { RuleChoice, type RuleRequest } from "./rule-choice.ts";

const MAX_COMMENT_CHARACTERS = 2 ** 20;

export const SEVERAL_PATTERNS = "the text holds more than one pattern; only the first was opened";

/** The two integers after `#P` or `#R`, or null if the text is anything else. */
export function parsePosition(text: string): Point | null {
  const match = /^([+\-−]?\d+)[\s,]+([+\-−]?\d+)$/.exec(text);
  return match && { x: parseInteger(match[1], "the position"), y: parseInteger(match[2], "the position") };
}

/** Splits `#N Glider` into its letter and its text. A line such as `# note` or `#Note` has no letter. */
export function splitTag(line: string): [tag: string, text: string] {
  const match = /^#([A-Za-z](?=\s|$)|[PRrG](?=[-\d/]|[Bb]\d))?\s?(.*)$/s.exec(line)!;
  return [match[1] ?? "", match[2]];
}

/** What a reader has learnt about a file besides its cells. Every text format ends in `toScene`. */
export class Draft {
  name: string | undefined;
  author: string | undefined;
  generation = 0n;
  /** Where the cell that the reader calls (0, 0) lies, if the file says. */
  position: Point | undefined;
  /** The size that the file declares, which centres it on a bounded board. */
  size: Pick<Box, "width" | "height"> | undefined;
  /** How far `toScene` moved the cells to get them on a bounded board. */
  shift = ORIGIN;
  /** The body of an RLE file, and all that follows it. */
  runs: Uint8Array | undefined;
  readonly warnings = new Set<string>();
  readonly rules: RuleChoice;

  readonly #comments: string[] = [];
  #commentCharacters = 0;
  #pastes = false;

  constructor(request: RuleRequest = {}) {
    this.rules = new RuleChoice(request, this.warnings);
  }

  setGeneration(text: string): void {
    const generation = parseInteger(text, "the generation");
    if (generation < 0n) this.warnings.add("the file's generation is negative, so it opens at generation 0");
    else this.generation = generation;
  }

  addComment(text: string): void {
    this.rules.overhear(text);
    this.#pastes ||= /\bPASTE\b/.test(text);
    this.#commentCharacters += text.length + 1;
    if (this.#commentCharacters <= MAX_COMMENT_CHARACTERS) this.#comments.push(oneLine(text).trimEnd());
    else if (this.#pastes)
      throw new FarlifeError("limit", "a script with PASTE is limited to a million characters");
    else this.warnings.add("comments past the first million characters were left out");
  }

  /** Takes a `#` line that says nothing about cells: the first name, the first author, or a comment. */
  addNote(tag: string, text: string): void {
    if (tag === "N" && this.name === undefined) this.name = text;
    else if (tag === "O" && this.author === undefined) this.author = text;
    else this.addComment(/^[CcDdNO]?$/.test(tag) ? text : `${tag} ${text}`);
  }

  /** Call it once the rule is settled. */
  toScene(cells: Pattern): Scene {
    const { pattern, rule } = this.rules.apply(cells);
    if (!this.position) this.shift = this.#centring(cells, rule);
    const { x, y } = this.position ?? this.shift;
    const info = this.#info();
    const scene = {
      pattern: pattern.translate(x, y),
      rule,
      generation: this.generation,
      ...(info && { info }),
    };
    // A file that gives both its place and its board means them, as it does in Golly.
    if (this.position && !this.rules.isChosen) return this.keepOnBoard(scene);
    const { dx, dy } = wayOntoBoard(scene);
    this.shift = { x: this.shift.x + dx, y: this.shift.y + dy };
    return this.keepOnBoard({ ...scene, pattern: scene.pattern.translate(dx, dy) });
  }

  /** Drops the cells outside a bounded board, and counts them in a warning. */
  keepOnBoard(scene: Scene): Scene {
    const kept = withinBoard(scene);
    const lost = kept === scene ? 0n : scene.pattern.population - kept.pattern.population;
    if (lost > 0n)
      this.warnings.add(
        `${lost} ${lost === 1n ? "cell falls outside the board and was" : "cells fall outside the board and were"} left out`,
      );
    return kept;
  }

  /** As in Golly: centred by the declared size, or in the board's corner if that is zero or does not fit. */
  #centring(cells: Pattern, { topology }: Rule): Point {
    const used = topology && cells.bounds;
    if (!topology || !used) return ORIGIN;
    const { width, height } = this.size ?? { width: used.x + used.width, height: used.y + used.height };
    const fits = (length: bigint, side: number): boolean => length > 0n && (side === 0 || length <= side);
    if (fits(width, topology.width) && fits(height, topology.height))
      return { x: -(width / 2n), y: -(height / 2n) };
    return { x: -BigInt(topology.width) / 2n, y: -BigInt(topology.height) / 2n };
  }

  #info(): PatternInfo | undefined {
    const name = oneLine(this.name ?? "").trim();
    const author = oneLine(this.author ?? "").trim();
    const first = this.#comments.findIndex((comment) => comment !== "");
    const comments = this.#comments.slice(
      first,
      this.#comments.findLastIndex((comment) => comment !== "") + 1,
    );
    if (!name && !author && first < 0) return undefined;
    return { ...(name && { name }), ...(author && { author }), ...(first >= 0 && { comments }) };
  }
}

export function notAPattern(): FarlifeError {
  return new FarlifeError(
    "input",
    "no pattern found: expected RLE, plaintext, Life 1.05 or 1.06, Xlife, dblife, Macrocell, MCell, an apgcode or PNG",
  );
}
