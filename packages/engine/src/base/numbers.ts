import { FarlifeError } from "./errors.ts";
import { quote, showValue } from "./text.ts";

/** A whole number: a bigint, or a number that is a safe integer. */
export type Integer = bigint | number;

export const LIMIT_EXPONENT = 4096;
/** The largest generation, and the largest distance of a cell from either axis. */
export const LIMIT = 1n << BigInt(LIMIT_EXPONENT);

/** Enough decimal digits for any number within the limit. */
export const MAX_DIGITS = 1240;

/** `what` names the value in the refusal, as in "the generation". */
export function toBigInt(value: Integer, what: string): bigint {
  if (typeof value === "bigint") return value;
  if (Number.isSafeInteger(value)) return BigInt(value);
  throw new FarlifeError("input", `${what} must be a bigint or a safe integer, not ${showValue(value)}`);
}

export function pastLimit(what: string): FarlifeError {
  return new FarlifeError("limit", `${what} is beyond the limit of 2^${LIMIT_EXPONENT}`);
}

export function withinLimit(value: Integer, what: string): bigint {
  const exact = toBigInt(value, what);
  if (exact > LIMIT || exact < -LIMIT) throw pastLimit(what);
  return exact;
}

/** A count of generations, or a generation: from 0 to the limit. */
export function toCount(value: Integer, what: string): bigint {
  const exact = withinLimit(value, what);
  if (exact < 0n) throw new FarlifeError("input", `${what} cannot be negative, but is ${exact}`);
  return exact;
}

/** The number of binary digits in a value that is not negative; 0 has none. */
export function bitLength(value: bigint): number {
  if (value === 0n) return 0;
  const hex = value.toString(16);
  return hex.length * 4 - (Math.clz32(parseInt(hex[0], 16)) - 28);
}

/** A number where the value is small enough for fast arithmetic, and otherwise the bigint itself. */
export const compact = (value: bigint): Integer =>
  BigInt.asIntN(30, value) === value ? Number(value) : value;

export const add = (a: Integer, b: number): Integer => (typeof a === "number" ? a + b : a + BigInt(b));

export const powerOfTwo = (exponent: number): bigint => 1n << BigInt(exponent);
export const minBig = (a: bigint, b: bigint): bigint => (a < b ? a : b);
export const maxBig = (a: bigint, b: bigint): bigint => (a > b ? a : b);

/** Reads `1000000`, `1,000,000`, `1e6`, `2.5e9` or `2^20`, with an optional sign, exactly. */
export function parseInteger(text: string, what: string): bigint {
  const [, sign, body] = /^([+\-−]?)\s*(.*)$/s.exec(text.trim())!;
  const raise = (base: bigint, exponent: number): bigint => {
    if (base <= 1n) return exponent === 0 ? 1n : base;
    // Refuse before computing: 9^9999999999 would never return.
    if ((bitLength(base) - 1) * exponent > LIMIT_EXPONENT) throw pastLimit(what);
    return base ** BigInt(exponent);
  };
  if (body.length > LIMIT_EXPONENT) throw pastLimit(what);

  let size: bigint | undefined;
  const power = /^(\d+)\s*(?:\^|\*\*)\s*(\d+)$/.exec(body);
  const scientific = /^(\d+)(?:\.(\d+))?e\+?(\d+)$/i.exec(body);
  if (/^(\d+|\d{1,3}([,_\s]\d{3})+)$/.test(body)) size = BigInt(body.replace(/\D/g, ""));
  else if (power) size = raise(BigInt(power[1]), Number(power[2]));
  else if (scientific) {
    const decimals = (scientific[2] ?? "").replace(/0+$/, "");
    const exponent = Number(scientific[3]) - decimals.length;
    if (exponent >= 0) size = BigInt(scientific[1] + decimals) * raise(10n, exponent);
  }
  if (size === undefined) {
    const shown = quote(text);
    throw new FarlifeError("input", `${what} must be a whole number such as 1000, 1e6 or 2^20, not ${shown}`);
  }
  return withinLimit(sign === "" || sign === "+" ? size : -size, what);
}

export interface NumberStyle {
  readonly maxDigits?: number;
  readonly decimals?: number;
  readonly exact?: (count: bigint) => string;
  /** Joins a rounded-down mantissa and its power of ten; "1.234e56" by default. */
  readonly scientific?: (mantissa: string, exponent: number) => string;
}

/** Every digit, in groups of three. */
export const exactNumber = (value: Integer): string => String(value).replace(/\B(?=(\d{3})+$)/g, ",");

/** A count for people to read: exact up to `maxDigits` digits, and cut down beyond that. */
export function shortNumber(count: bigint, style: NumberStyle = {}): string {
  const { maxDigits = 15, decimals = 3, exact = exactNumber } = style;
  const { scientific = (mantissa, exponent) => `${mantissa}e${exponent}` } = style;
  const digits = String(count);
  if (digits.length <= maxDigits) return exact(count);
  return scientific(`${digits[0]}.${digits.slice(1, 1 + decimals)}`, digits.length - 1);
}
