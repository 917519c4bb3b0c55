/** Splits the `[[ ... ]]` scripts that LifeViewer reads from a pattern's comments into commands. */

export interface Command {
  /** Empty for a caption that opens a block. */
  readonly name: string;
  readonly args: readonly string[];
  /** Where it lies in the text. */
  readonly start: number;
  readonly end: number;
}

/** Opens a block that LifeViewer takes for plain text. It holds our own commands, and values beyond LifeViewer's. */
export const OUR_OPENING = "[[farlife";

/** Commands are in capitals, and so are these arguments. */
const MODIFIER = /^(OFF|FIXED|ALL|EVERY|XT|YT|IDENTITY|FLIP[XY]?|SWAPXY(FLIP)?|RCC?W)$/;
/** These are followed by a word of any kind, as in `COLOR GRID Red`. */
const TAKES_A_WORD = /^(COLOU?R|THEME|LINEAR|BEZIER|PASTE|PASTEMODE|RLE|RECIPE|RANDSEED)$/;

export function commandsIn(text: string): Command[] {
  const commands: { name: string; args: string[]; start: number; end: number }[] = [];
  const opening = /(?<!\S)\[\[(?:farlife)?(?!\S)/g;
  // A quote may span lines, but one that is left open must not run into the key shots that we add below it.
  const token = /"(?:\\.|(?!\n\[\[farlife\s)[^"\\]){0,4000}"|\S+/g;
  while (opening.test(text)) {
    let command: (typeof commands)[number] | undefined;
    token.lastIndex = opening.lastIndex;
    for (let match; (match = token.exec(text))?.[0] !== "]]";) {
      if (!match) return commands;
      const [word] = match;
      const isOwed = command?.args.length === 0 && TAKES_A_WORD.test(command.name);
      const isCommand = /^[A-Z][A-Z\d]*$/.test(word) && !MODIFIER.test(word) && !isOwed;
      if (isCommand || (!command && word.startsWith('"'))) {
        command = { name: isCommand ? word : "", args: [], start: match.index, end: 0 };
        commands.push(command);
      }
      if (!isCommand) command?.args.push(word);
      if (command) command.end = token.lastIndex;
    }
    opening.lastIndex = token.lastIndex;
  }
  return commands;
}

/** The lines of the text without some of its commands, and without any line that is then empty. */
export function withoutCommands(text: string, commands: readonly Command[]): string[] {
  const ends = [0, ...commands.map(({ end }) => end)];
  const kept = ends.map((from, i) => text.slice(from, commands[i]?.start)).join("\0");
  return kept.split("\n").flatMap((line) => {
    const cut = line.replace(/\0 ?/g, "");
    if (cut === line) return [line];
    const rest = cut.replace(/\[\[(farlife)? +\]\]/g, "").trim();
    return rest === "" ? [] : [rest];
  });
}

/** A decimal or a fraction such as `-1/4`, as a whole numerator and denominator. */
export function fractionIn(word = ""): [number, number] | undefined {
  const match = /^([+-]?(?=\.?\d)\d{0,9})(?:\.(\d{0,6})\d*|\/([1-9]\d{0,6}))?$/.exec(word);
  if (!match) return undefined;
  const [, whole, decimals = "", denominator] = match;
  return [Number(whole + decimals), denominator ? Number(denominator) : 10 ** decimals.length];
}

export function numberIn(word?: string): number | undefined {
  const fraction = fractionIn(word);
  return fraction && fraction[0] / fraction[1];
}
