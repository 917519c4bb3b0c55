import { isEnabled, type Command } from "../stores/commands.ts";

/** American spellings find the British ones. */
const wordsOf = (text: string): string[] =>
  text
    .toLowerCase()
    .replace(/our/g, "or")
    .replace(/yz/g, "ys")
    .replace(/center/g, "centre")
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/**
 * The commands that have a word beginning with each word of the query. Those that can run come first, and among them
 * those whose titles match best. With no query, they are what the menus and bars offer now.
 */
export function searchCommands(commands: readonly Command[], query: string): Command[] {
  const wanted = wordsOf(query);
  if (wanted.length === 0)
    return commands.filter((command) => isEnabled(command) && (command.menu !== false || command.bar));
  const covers = (text: string): boolean =>
    wanted.every((start) => wordsOf(text).some((word) => word.startsWith(start)));
  const rank = (command: Command): number => {
    const title = wordsOf(command.title).join(" ");
    const asked = wanted.join(" ");
    const tests = [title === asked, title.startsWith(asked), covers(title), true];
    return tests.indexOf(true) + (isEnabled(command) ? 0 : tests.length);
  };
  return commands
    .filter(({ title, id, group, keywords = "" }) => covers(`${title} ${id} ${group} ${keywords}`))
    .sort((a, b) => rank(a) - rank(b));
}
