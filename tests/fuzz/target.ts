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
