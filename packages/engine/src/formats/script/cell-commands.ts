/**
 * The script commands that change cells. They are carried out as a file is read, so that every host sees the same
 * board, and then taken out of its comments, so that a saved copy does not get them twice.
 */
import { FarlifeError } from "../../base/errors.ts";
import { quote } from "../../base/text.ts";
import { Pattern, type Transform } from "../../pattern/pattern.ts";
import { randomPattern } from "../../pattern/random.ts";
import { withinBoard, type Scene } from "../../scene/scene.ts";
import { commandsIn, numberIn, type Command } from "./commands.ts";

const TRANSFORMS: Record<string, Transform[]> = {
  IDENTITY: [],
  FLIPX: ["flip-x"],
  FLIPY: ["flip-y"],
  FLIP: ["flip-x", "flip-y"],
  RCW: ["rotate-clockwise"],
  RCCW: ["rotate-anticlockwise"],
  SWAPXY: ["rotate-clockwise", "flip-x"],
  SWAPXYFLIP: ["rotate-clockwise", "flip-y"],
};
const RLE = /^[\d.$bop-yA-X]+!?$/;
const SOUP = { side: 64, mostSide: 4096, fill: 50 };
/** Each paste rebuilds the board, so the bytes rebuilt are limited. */
const MOST_WORK = 2 ** 26;

/** `area` holds the dead cells that the text spells out too. */
interface Snippet {
  readonly cells: Pattern;
  readonly area: Pattern;
}

const refuse = (why: string): FarlifeError => new FarlifeError("unsupported", why);

const MODES: Record<string, (board: Pattern, snippet: Snippet) => Pattern> = {
  OR: (board, { cells }) => board.union(cells),
  XOR: (board, { cells }) => board.xor(cells),
  COPY: (board, { cells, area }) => (area.bounds ? board.erase(area.bounds) : board).union(cells),
};

class Paster {
  readonly definitions = new Map<string, readonly string[]>();
  readonly #read: (rle: string) => Pattern;
  #work = 0;

  constructor(read: (rle: string) => Pattern) {
    this.#read = read;
  }

  paste(board: Pattern, args: readonly string[], mode: string): Pattern {
    if (!Object.hasOwn(MODES, mode)) throw refuse(`its mode is ${quote(mode)}`);
    this.#spend(board.byteLength);
    const definition = this.definitions.get(args[0]);
    const snippet = definition ? this.#place(this.#spell(definition), args.slice(1)) : this.#spell(args);
    return MODES[mode](board, snippet);
  }

  #spend(bytes: number): void {
    if (this.#work > MOST_WORK) throw refuse("the script pastes too much");
    this.#work += bytes;
  }

  /** `rle [x y] [transform]`, where the RLE may run over several lines. */
  #spell(args: readonly string[]): Snippet {
    const length = args.findIndex((word) => word.endsWith("!")) + 1 || 1;
    const rle = args.slice(0, length).join("");
    if (!RLE.test(rle)) throw refuse(`${quote(rle)} is neither RLE nor a name that the script defines`);
    const [cells, area] = [rle, rle.replace(/[b.]/g, "o")].map(this.#read);
    this.#spend(rle.length + cells.byteLength + area.byteLength);
    return this.#place({ cells, area }, args.slice(length));
  }

  #place({ cells, area }: Snippet, args: readonly string[]): Snippet {
    const match = /^(?:([+-]?\d{1,99}) ([+-]?\d{1,99}) )?(?:([A-Z]+) )?$/.exec(
      args.map((word) => `${word} `).join(""),
    );
    const transforms = match && TRANSFORMS[match[3] ?? "IDENTITY"];
    if (!transforms) throw refuse(`${quote(args.join(" "))} is not a place`);
    const move = (pattern: Pattern): Pattern =>
      transforms
        .reduce((turned, how) => turned.transform(how), pattern)
        .translate(BigInt(match[1] ?? 0), BigInt(match[2] ?? 0));
    return { cells: move(cells), area: move(area) };
  }
}

function soupOf(commands: readonly Command[]): Pattern {
  const setting = (name: string): string | undefined =>
    commands.findLast((command) => command.name === name)?.args[0];
  const within = (name: string, usual: number, most: number): number =>
    Math.min(most, Math.max(1, Math.round(numberIn(setting(name)) ?? usual)));
  const [width, height] = ["RANDWIDTH", "RANDHEIGHT"].map((name) => within(name, SOUP.side, SOUP.mostSide));
  const word = setting("RANDSEED") ?? String(Math.random());
  const seed = [...word].reduce((hash, letter) => (Math.imul(hash, 31) + letter.codePointAt(0)!) | 0, 0);
  const soup = randomPattern({ width, height, density: within("RANDFILL", SOUP.fill, 100) / 100, seed });
  return soup.translate(-(width >> 1), -(height >> 1));
}

/** The comments without some commands, and without any line that is then empty. */
function without(text: string, commands: readonly Command[]): string[] {
  const ends = [0, ...commands.map(({ end }) => end)];
  const kept = ends.map((from, i) => text.slice(from, commands[i]?.start)).join("\0");
  return kept.split("\n").flatMap((line) => {
    const rest = line.replaceAll("\0 ", "").replaceAll("\0", "");
    return rest !== line && /^(\[\[ \]\])?$/.test(rest.trim()) ? [] : [rest];
  });
}

/** `corner` is where the file's first cell lies. `read` reads bare RLE. */
export function applyCellCommands(
  scene: Scene,
  corner: { readonly x: bigint; readonly y: bigint },
  read: (rle: string) => Pattern,
): { scene: Scene; warnings: string[] } {
  const text = scene.info?.comments?.join("\n") ?? "";
  const commands = commandsIn(text);
  const warnings = new Set<string>();
  const paster = new Paster(read);
  const done = new Set<Command>();
  const refusals = new Map<string, string>();
  let { pattern } = scene;
  let mode = "OR";
  let moment = "0";

  const attempt = (command: Command, change: () => Pattern): void => {
    try {
      if (scene.generation > 0n) throw refuse("the pattern is past generation 0");
      pattern = change();
      done.add(command);
    } catch (error) {
      if (!(error instanceof FarlifeError)) throw error;
      if (!refusals.has(command.name)) refusals.set(command.name, error.message);
    }
  };
  const randomizers = commands.filter(({ name }) => /^RANDOMIZE2?$/.test(name));
  let soup: Pattern | undefined;
  for (const command of randomizers) attempt(command, () => (soup ??= soupOf(commands)));
  if (soup)
    warnings.add(
      "the script's RANDOMIZE replaced the cells by a soup, which is not the one that LifeViewer makes",
    );

  for (const command of commands) {
    const { name, args } = command;
    if (name === "RLE") paster.definitions.set(args[0], args.slice(1));
    else if (name === "PASTEMODE") mode = args[0] ?? mode;
    else if (name === "PASTET") moment = args.join(" ");
    else if (name === "KILLGLIDERS") refusals.set(name, "escaping gliders are always kept");
    else if (name === "PASTE")
      attempt(command, () => {
        if (moment !== "0") throw refuse("PASTET puts it after generation 0");
        return paster
          .paste(pattern.translate(-corner.x, -corner.y), args, mode)
          .translate(corner.x, corner.y);
      });
  }

  for (const [name, why] of refusals) warnings.add(`the script's ${name} was not carried out: ${why}`);
  if (done.size === 0) return { scene, warnings: [...warnings] };
  const comments = without(
    text,
    commands.filter((command) => done.has(command)),
  );
  const changed = withinBoard({ ...scene, pattern, info: { ...scene.info, comments } });
  if (changed.pattern.population < pattern.population)
    warnings.add("cells that the script put outside the board were left out");
  return { scene: changed, warnings: [...warnings] };
}
