import { shortNumber as shorten } from "@farlife/engine";

export { exactNumber } from "@farlife/engine";

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

export const superscript = (exponent: number): string =>
  String(exponent).replace(/\d/g, (digit) => SUPERSCRIPTS[Number(digit)]);

/** Exact up to `maxDigits` digits, and beyond that cut down to the form 1.234×10⁵⁶. */
export function shortNumber(value: bigint, maxDigits = 12): string {
  if (value < 0n) return `−${shortNumber(-value, maxDigits)}`;
  const scientific = (mantissa: string, exponent: number): string =>
    `${value === 10n ** BigInt(exponent) ? "" : `${mantissa}×`}10${superscript(exponent)}`;
  return shorten(value, { maxDigits, scientific });
}

/** The end of a number that `shortNumber` cuts down, in which a small change still shows; else nothing. */
export function lastDigits(value: bigint, maxDigits: number): string {
  const digits = String(value < 0n ? -value : value);
  return digits.length > maxDigits ? ` …${digits.slice(-3)}` : "";
}

export const counted = (count: bigint | number, noun: string): string =>
  `${shortNumber(BigInt(count))} ${noun}${BigInt(count) === 1n ? "" : "s"}`;

/** `part / whole` for values of any size. */
export const ratio = (part: bigint, whole: bigint): number =>
  whole === 0n ? 0 : Number((part << 24n) / whole) / 2 ** 24;
