import { md5 } from "@noble/hashes/legacy.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { divisorsOf } from "../motion/motion.ts";

/**
 * Catagolue's code for linear growth, from the populations of twice its least period. It holds that period, the period
 * q of what is sent out, the sum over a period of the gains in q generations, and a hash of their squares and cubes.
 */
export function linearCode(populations: readonly number[], period: number): string {
  const gainsIn = (span: number): number[] =>
    Array.from({ length: period }, (_, t) => populations[t + span] - populations[t]);
  const gains = gainsIn(period);
  const debrisPeriod = divisorsOf(period).find((span) =>
    gains.every((gain, t) => gain === gains[(t + span) % period]),
  )!;
  // The sums wrap at 32 bits.
  const sumOfPowers = (exponent: bigint): bigint =>
    BigInt.asIntN(
      32,
      gainsIn(debrisPeriod).reduce((total, gain) => total + BigInt(gain) ** exponent, 0n),
    );
  const sum = sumOfPowers(1n);
  const squares = sumOfPowers(2n);
  const cubes = sumOfPowers(3n);
  return `yl${period}_${debrisPeriod}_${sum}_${bytesToHex(md5(utf8ToBytes(`${squares}#${cubes}`)))}`;
}
