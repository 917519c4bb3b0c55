/** What forums, chats, mail and web pages wrap around a pattern. */
import { HTML_PAGE } from "./detect.ts";

const MOST_BLOCKS = 64;

/** How each kind of block opens and closes. Where several open at one place, the first listed counts. */
const BLOCKS: readonly { open: string; close: RegExp; isHtml?: true }[] = [
  { open: String.raw`\[code[^\]\n]{0,40}\]`, close: /\[\/code\]/gi },
  { open: "(?:```|~~~)(?:[a-z]{0,12}(?=[\r\n]))?", close: /```|~~~/g },
  { open: "`", close: /`/g },
  {
    open: String.raw`<(?:pre|code|textarea)\b[^<>]{0,400}>`,
    close: /<\/(?:pre|code|textarea)>/gi,
    isHtml: true,
  },
];

async function stripHtml(html: string): Promise<string> {
  const text = html
    .replace(/(?:<br\b[^<>]{0,40}>|<\/(?:p|div|li)>)(?:\r?\n)?/gi, "\n")
    .replace(/<\/?[a-z][^<>]{0,400}>/gi, "");
  return text.includes("&") ? (await import("entities/decode")).decodeHTML(text) : text;
}

/** Undoes the escapes of an address, of a mail and of Markdown. */
function unescape(text: string): string {
  const byCode = (_: string, hex: string): string => String.fromCharCode(parseInt(hex, 16));
  if (/%2[04]/.test(text) && !/\s/.test(text.trim()))
    return text.replaceAll("+", " ").replace(/%([0-7][\da-f])/gi, byCode);
  if (text.includes("x =3D ")) return text.replace(/=\r?\n/g, "").replace(/=([0-7][\dA-F])/g, byCode);
  return text.replace(/\\([$!*#=._/[\]-])/g, "$1");
}

/** Removes a mail's `>` marks, and the quotes and escapes of a string copied out of a program. */
function unquote(text: string): string {
  const literal = /^["'“]([^]*)["'”][,;]?$/.exec(text.trim())?.[1] ?? text;
  const unescaped = /[\r\n]/.test(literal.trim()) ? literal : literal.replace(/(?:\\r)?\\n/g, "\n");
  return unescaped.replace(/^[ \t]{0,16}>(?: ?>){0,16} ?/gm, "");
}

/** The parts of a wrapped text that may be the pattern, best first: its code blocks, then all of it. */
export async function blocksOf(wrapped: string): Promise<string[]> {
  const text = unescape(unquote(wrapped));
  const opening = new RegExp(BLOCKS.map(({ open }) => `(${open})`).join("|"), "gi");
  const blocks: string[] = [];
  const spans: string[] = [];
  for (
    let match = opening.exec(text);
    match && blocks.length + spans.length < MOST_BLOCKS;
    match = opening.exec(text)
  ) {
    const { open, close, isHtml } = BLOCKS[match.slice(1).findIndex((group) => group !== undefined)];
    close.lastIndex = opening.lastIndex;
    const closing = close.exec(text);
    if (!closing && open === "`") continue;
    const inside = text.slice(opening.lastIndex, closing?.index);
    opening.lastIndex = closing ? close.lastIndex : text.length;
    (open === "`" ? spans : blocks).push(isHtml ? await stripHtml(inside) : inside);
  }
  if (HTML_PAGE.test(text.trimStart())) return [...blocks, ...spans];
  return [...blocks, ...spans, /<br\b|<\/(?:p|div)>|&#?\w+;/i.test(text) ? await stripHtml(text) : text];
}
