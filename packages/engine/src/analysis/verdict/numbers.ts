/** What the wording and the computing of verdicts share. */

export const DEFAULT_MAX_GENERATIONS = 100_000;

export const withCommas = (count: bigint | number): string => count.toLocaleString("en-US");
