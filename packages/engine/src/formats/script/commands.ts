/** Splits the `[[ ... ]]` scripts that LifeViewer reads from a pattern's comments into commands. */

export interface Command {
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
const TAKES_A_WORD = /^(COLOU?R|THEME|PASTE|PASTEMODE|RLE|RECIPE|RANDSEED)$/;

export function commandsIn(text: string): Command[] {
  const commands: { name: string; args: string[]; start: number; end: number }[] = [];
  const opening = /(?<!\S)\[\[(?:farlife)?(?!\S)/g;
  const token = /"(?:\\.|[^"\\]){0,4000}"|\S+/g;
  while (opening.test(text)) {
    let command: (typeof commands)[number] | undefined;
    token.lastIndex = opening.lastIndex;
    for (let match; (match = token.exec(text))?.[0] !== "]]";) {
      if (!match) return commands;
      const [word] = match;
      const isOwed = command?.args.length === 0 && TAKES_A_WORD.test(command.name);
      if (/^[A-Z][A-Z\d]*$/.test(word) && !MODIFIER.test(word) && !isOwed)
        commands.push((command = { name: word, args: [], start: match.index, end: 0 }));
      else command?.args.push(word);
      if (command) command.end = token.lastIndex;
    }
    opening.lastIndex = token.lastIndex;
  }
  return commands;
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
