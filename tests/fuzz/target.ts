/** A parser, with valid inputs to start from and a check of whatever it accepts. */
export interface Target {
  readonly seeds: readonly Uint8Array[];
  /** For a parser that passes over most mistakes: inputs that it must refuse. */
  readonly refused?: readonly Uint8Array[];
  /** Returns if the input was read as something sound, and throws a FarlifeError if it was refused. */
  parse(input: Uint8Array): unknown;
}

export const bytesOf = (...texts: string[]): Uint8Array[] => texts.map((text) => Buffer.from(text));
export const textOf = (bytes: Uint8Array): string => Buffer.from(bytes).toString();

/** Brings back the values that JSON cannot hold. */
export function revive(
  _: string,
  value: { bigint?: string; hex?: string; floats?: number[] } | null,
): unknown {
  if (value?.bigint) return BigInt(value.bigint);
  if (value?.floats) return Float64Array.from(value.floats);
  return value?.hex ? new Uint8Array(Buffer.from(value.hex, "hex")) : value;
}

/** For a parser that is handed objects, by a database or a worker. Text that is no list of them stands for none. */
export function recordsOf(input: Uint8Array): object[] {
  try {
    return JSON.parse(textOf(input), revive).map(Object);
  } catch {
    return [];
  }
}
