/** Characters that would break a line, drive a terminal or reorder the text around them. */
const UNSAFE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufeff]/gu;

/** Text from a file or a user, as one line that is safe to print or to write into a file. */
export function oneLine(text: string): string {
  return text.replace(UNSAFE, " ");
}

/** A wrong value from a caller, for a message. Text is quoted, so that "5" is not mistaken for 5. */
export function showValue(value: unknown): string {
  if (typeof value === "string") return quote(value);
  if (typeof value === "bigint") return `${value}n`;
  return Object(value) === value ? `an ${Array.isArray(value) ? "array" : "object"}` : String(value);
}

/** Text from a file or a user, quoted for a message and cut to at most `most` characters. */
export function quote(text: string, most = 40): string {
  return `"${oneLine(text.slice(0, most))}${text.length > most ? "…" : ""}"`;
}

const utf8 = /* @__PURE__ */ new TextDecoder();

export const decodeText = (bytes: Uint8Array): string => utf8.decode(bytes);
