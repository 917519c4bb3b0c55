/** The bytes that the text formats give a meaning to. */
export const TAB = 9;
export const LF = 10;
export const CR = 13;
export const SPACE = 32;
export const BANG = 33;
export const HASH = 35;
export const DOLLAR = 36;
export const STAR = 42;
export const MINUS = 45;
export const DOT = 46;
export const ZERO = 48;
export const AT_SIGN = 64;
export const CAPITAL_A = 65;
export const CAPITAL_L = 76;
export const CAPITAL_O = 79;
export const CAPITAL_X = 88;
export const BRACKET = 91;
export const SMALL_B = 98;
export const SMALL_O = 111;

export function startsWith(bytes: Uint8Array, signature: string): boolean {
  return [...signature].every((character, at) => bytes[at] === character.charCodeAt(0));
}
