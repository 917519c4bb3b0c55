/** What forums, chats, mail and web pages wrap around a pattern. */
import { FarlifeError } from "../../../base/errors.ts";
import { HTML_PAGE } from "./detect.ts";

const MOST_BLOCKS = 64;
/** A wrapped text is parsed whole, which takes far longer than reading a pattern. */
const LONGEST_MARKUP = 2 ** 24;
const HTML = /<(?:br|pre|code|textarea)\b|<\/(?:p|div)>|&#?\w+;/i;

/** How each kind of block opens and closes. Where several open at one place, the first listed counts. */
const BLOCKS: readonly { open: string; close: RegExp }[] = [
  { open: String.raw`\[code[^\]\n]{0,40}\]`, close: /\[\/code\]/gi },
  { open: "(?:```|~~~)(?:[a-z]{0,12}(?=[\r\n]))?", close: /```|~~~/g },
  { open: "`", close: /`/g },
];

/** Undoes the escapes of an address, of a mail and of Markdown. */
async function unescape(text: string): Promise<string> {
  if (/%2[04]/.test(text) && !/\s/.test(text.trim()))
    return new URLSearchParams(`text=${text.replaceAll("&", "%26")}`).get("text")!;
  if (!text.includes("x =3D ")) return text.replace(/\\([$!*#=._/[\]-])/g, "$1");
  const { default: mail } = await import("postal-mime");
  return (await mail.parse(`Content-Transfer-Encoding: quoted-printable\n\n${checkLength(text)}`)).text ?? "";
}

function checkLength(markup: string): string {
  if (markup.length <= LONGEST_MARKUP) return markup;
  throw new FarlifeError("limit", "a pattern inside HTML or a mail is limited to 16 MiB");
}

/** Removes a mail's `>` marks, and the quotes and escapes of a string copied out of a program. */
function unquote(text: string): string {
  const literal = /^["'“]([^]*)["'”][,;]?$/.exec(text.trim())?.[1] ?? text;
  const unescaped = /[\r\n]/.test(literal.trim()) ? literal : literal.replace(/(?:\\r)?\\n/g, "\n");
  return unescaped.replace(/^[ \t]{0,16}>(?: ?>){0,16} ?/gm, "");
}

/** The code blocks of a forum or of Markdown, and then Markdown's spans. */
function codeIn(text: string): string[] {
  const opening = new RegExp(BLOCKS.map(({ open }) => `(${open})`).join("|"), "gi");
  const blocks: string[] = [];
  const spans: string[] = [];
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    const { open, close } = BLOCKS[match.slice(1).findIndex((group) => group !== undefined)];
    close.lastIndex = opening.lastIndex;
    const closing = close.exec(text);
    if (!closing && open === "`") continue;
    (open === "`" ? spans : blocks).push(text.slice(opening.lastIndex, closing?.index));
    opening.lastIndex = closing ? close.lastIndex : text.length;
    if (blocks.length + spans.length === MOST_BLOCKS) break;
  }
  return [...blocks, ...spans];
}

/** The parts of a wrapped text that may be the pattern, best first: its code blocks, then all of it. */
export async function blocksOf(wrapped: string): Promise<string[]> {
  const text = await unescape(unquote(wrapped));
  const isPage = HTML_PAGE.test(text.trimStart());
  if (!isPage && !HTML.test(text)) return [...codeIn(text), text];
  const html = (await import("./html.ts")).readHtml(checkLength(text));
  const blocks = [...html.code.slice(0, MOST_BLOCKS), ...codeIn(html.text)];
  return isPage ? blocks : [...blocks, html.text];
}
