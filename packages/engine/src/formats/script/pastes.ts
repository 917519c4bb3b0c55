/**
 * Reads the pastes of a LifeViewer script, as what to paste, where, when and how. No cells are made here.
 *
 * In a file, a paste's place counts from the pattern's first cell and its time from the pattern's start. In a scene
 * they are plain coordinates and generations, so the script is moved as it is read and written: see move-pastes.ts.
 */
import { FarlifeError } from "../../base/errors.ts";
import { MAX_DIGITS } from "../../base/numbers.ts";
import { quote } from "../../base/text.ts";
import type { Orientation } from "../../pattern/pattern.ts";
import { commandsIn, type Command } from "./commands.ts";

export const TURNS: Readonly<Record<string, Orientation>> = {
  IDENTITY: "identity",
  FLIPX: "flip-x",
  FLIPY: "flip-y",
  FLIP: "rotate-180",
  RCW: "rotate-clockwise",
  RCCW: "rotate-anticlockwise",
  SWAPXY: "flip-diagonal",
  SWAPXYFLIP: "flip-antidiagonal",
};

/**
 * A mode is a truth table. Its bits, highest first, are the outcomes for a dead pasted cell on a dead and on a live
 * cell of the board, and then for a live pasted cell on each.
 */
export const MODES = "ZERO AND 0010 COPY DIFF Y XOR OR NOR XNOR NOTY 1011 NOTX 1101 NAND ONE".split(" ");
export const COPY = 3;
export const OR = 7;

/** All the times in the lists of a script, which can use one recipe again and again. */
const MOST_TIMES = 2 ** 17;
const RUNS = /^(?:[\d.$boxyzA-X]|[p-y][A-X])*!?$/;
const INTEGER = new RegExp(`^[+-]?\\d{1,${MAX_DIGITS}}$`);
/** A word this long in capitals is the next line of some RLE, and no command. */
const LONGEST_COMMAND = 16;

/** Cells are turned about (0, 0), and then moved. */
export interface Placing {
  readonly x: bigint;
  readonly y: bigint;
  /** A key of `TURNS`. */
  readonly turn: string;
}

/** Some RLE, or the size of a random soup. */
export interface Snippet extends Placing {
  readonly cells: string | { readonly width: number; readonly height: number };
}

/** From `first` on, every `period` generations and `dx`, `dy` further, up to any `last`. */
export interface Repeat {
  readonly first: bigint;
  readonly period: bigint;
  readonly last: bigint | null;
  readonly dx: bigint;
  readonly dy: bigint;
}

export interface Paste extends Placing {
  /** How the script names or spells the snippet, such as `glider[2]`. */
  readonly words: readonly string[];
  readonly snippet: Snippet;
  /** The snippet is run for this many generations first. */
  readonly age: bigint;
  readonly mode: number;
  /** A list is in rising order. */
  readonly times: readonly bigint[] | Repeat;
}

export interface PasteScript {
  /** Every command, whether or not it is about cells. */
  readonly commands: readonly Command[];
  readonly pastes: readonly Paste[];
  /** The commands that make no sense, which LifeViewer passes over too. */
  readonly mistakes: readonly string[];
}

class Mistake extends Error {}

/** A command's arguments, taken from the front. */
class Words {
  readonly #words: readonly string[];
  #at = 0;

  constructor(words: readonly string[]) {
    this.#words = words;
  }

  get next(): string {
    return this.#words[this.#at] ?? "";
  }

  take(): string {
    return this.#words[this.#at++] ?? "";
  }

  /** Null, and nothing is taken, if the next word is no number. */
  integer(): bigint | null {
    if (INTEGER.test(this.next)) return BigInt(this.take());
    if (/^[+-]?\d*\.\d+$/.test(this.next)) throw new Mistake(`${quote(this.next)} is not a whole number`);
    return null;
  }

  integerFrom(least: bigint): bigint {
    const word = this.next;
    const value = this.integer();
    if (value === null || value < least) throw new Mistake(`${quote(word)} is not a number from ${least} up`);
    return value;
  }

  placing(): Placing {
    const x = this.integer() ?? 0n;
    const y = this.integer() ?? 0n;
    return { x, y, turn: Object.hasOwn(TURNS, this.next) ? this.take() : "IDENTITY" };
  }

  /** `RANDCELLS W H`, or RLE, which may be broken into several words. */
  cells(): { cells: Snippet["cells"]; words: string[] } {
    const words = [this.take()];
    if (words[0] === "RANDCELLS") {
      const width = Number(this.integerFrom(1n));
      const height = Number(this.integerFrom(1n));
      return { cells: { width, height }, words: [`RANDCELLS ${width} ${height}`] };
    }
    if (words[0] === "" || !RUNS.test(words[0]))
      throw new Mistake(`${quote(words[0])} is neither RLE nor a name that the script has defined`);
    const goesOn = (word: string): boolean =>
      RUNS.test(word) && !/^(\d*|[XY]T)$/.test(word) && !Object.hasOwn(TURNS, word);
    while (!words.at(-1)!.endsWith("!") && goesOn(this.next)) words.push(this.take());
    return { cells: words.join(""), words };
  }
}

/** Takes commands in order, since each PASTE goes by the mode and the times that were set before it. */
class PasteReader {
  readonly pastes: Paste[] = [];
  readonly #snippets = new Map<string, Snippet>();
  readonly #recipes = new Map<string, bigint[]>();
  #mode = OR;
  #times: bigint[] | Omit<Repeat, "dx" | "dy"> = [0n];
  #delta = { dx: 0n, dy: 0n };
  #timeCount = 0;

  read({ name, args }: Command): void {
    const words = new Words(args);
    if (name === "RLE")
      this.#define(this.#snippets, words, () => ({ cells: words.cells().cells, ...words.placing() }));
    else if (name === "RECIPE") this.#define(this.#recipes, words, () => this.#gaps(words));
    else if (name === "PASTEMODE") this.#setMode(words.take());
    else if (name === "PASTEDELTA") this.#delta = { dx: words.integer() ?? 0n, dy: words.integer() ?? 0n };
    else if (name === "PASTET" && words.next === "EVERY") this.#setRepeat(words);
    else if (name === "PASTET") this.#setList(words);
    else if (name === "PASTE") this.#paste(words);
  }

  /** The first definition of a name stands. */
  #define<Value>(values: Map<string, Value>, words: Words, read: () => Value): void {
    const name = words.take();
    if (values.has(name)) throw new Mistake(`${quote(name)} is defined already`);
    values.set(name, read());
  }

  #count(times: number): void {
    this.#timeCount += times;
    if (this.#timeCount > MOST_TIMES)
      throw new FarlifeError("limit", "a script's PASTE, PASTET and RECIPE are limited to 2^17 times in all");
  }

  /** Numbers of generations, and recipes of them. */
  #gaps(words: Words): bigint[] {
    const parts: bigint[][] = [];
    while (words.next !== "") {
      parts.push(this.#recipes.has(words.next) ? this.#recipes.get(words.take())! : [words.integerFrom(0n)]);
      this.#count(parts.at(-1)!.length / 4);
    }
    return parts.flat();
  }

  #setMode(word: string): void {
    const mode = word === "X" ? COPY : /^\d\d?$/.test(word) ? Number(word) : MODES.indexOf(word);
    if (!MODES[mode]) throw new Mistake(`${quote(word)} is not a mode`);
    this.#mode = mode;
  }

  #setList(words: Words): void {
    const times = [words.integerFrom(0n)];
    for (const gap of this.#gaps(words)) if (gap > 0n) times.push(times.at(-1)! + gap);
    this.#times = times;
  }

  /** `EVERY period [first [last]]`. As in LifeViewer, a wrong `last` leaves it endless. */
  #setRepeat(words: Words): void {
    words.take();
    const period = words.integerFrom(1n);
    const first = words.next === "" ? 0n : words.integerFrom(0n);
    this.#times = { first, period, last: null };
    if (words.next !== "") this.#times = { first, period, last: words.integerFrom(first + 1n) };
  }

  #snippet(words: Words): Pick<Paste, "words" | "snippet" | "age"> {
    const [, name, age = "0"] = /^(.*?)(?:\[(\d{1,15})\])?$/.exec(words.next)!;
    const named = this.#snippets.get(name);
    if (named) return { words: [words.take()], snippet: named, age: BigInt(age) };
    const spelt = words.cells();
    return { words: spelt.words, snippet: { cells: spelt.cells, x: 0n, y: 0n, turn: "IDENTITY" }, age: 0n };
  }

  #paste(words: Words): void {
    const times = Array.isArray(this.#times) ? this.#times : { ...this.#times, ...this.#delta };
    const paste = { ...this.#snippet(words), ...words.placing(), mode: this.#mode, times };
    this.#count(Array.isArray(times) ? times.length : 1);
    this.pastes.push(paste);

    // `XT` or `YT`, then pairs of a distance and a delay, make a slow salvo. It follows the first paste alone.
    const axis = words.take();
    if (axis !== "XT" && axis !== "YT") return;
    let { x, y } = paste;
    let time = Array.isArray(times) ? times[0] : times.first;
    for (let distance = words.integer(); distance !== null; distance = words.integer()) {
      const delay = words.integer();
      if (delay === null) throw new Mistake(`its ${axis} needs pairs of numbers`);
      if (axis === "XT") x += distance;
      else y += distance;
      time += delay;
      this.#count(1);
      if (time >= 0n) this.pastes.push({ ...paste, x, y, times: [time] });
    }
  }
}

/** The commands of a text, with the words in capitals that only look like commands given back to their owners. */
function joinedCommands(text: string): Command[] {
  const commands: Command[] = [];
  const recipes = new Set<string>();
  let args: string[] = [];
  for (const command of commandsIn(text)) {
    const owner = commands.at(-1);
    const { name } = command;
    const isCells = name === "RANDCELLS" || (name.length > LONGEST_COMMAND && RUNS.test(name));
    if (
      owner &&
      (isCells ? /^(RLE|PASTE)$/.test(owner.name) : recipes.has(name) && owner.name === "PASTET")
    ) {
      for (const word of [name, ...command.args]) args.push(word);
      commands[commands.length - 1] = { ...owner, end: command.end };
      continue;
    }
    if (name === "RECIPE") recipes.add(command.args[0]);
    args = [...command.args];
    commands.push({ ...command, args });
  }
  return commands;
}

export function readPastes(text: string): PasteScript {
  const commands = joinedCommands(text);
  const reader = new PasteReader();
  const mistakes: string[] = [];
  for (const command of commands) {
    try {
      reader.read(command);
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      mistakes.push(
        `the script's ${command.name} has a mistake, which LifeViewer passes over too: ${error.message}`,
      );
    }
  }
  return { commands, pastes: reader.pastes, mistakes };
}
