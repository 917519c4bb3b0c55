/**
 * Why Farlife refused: `input` is malformed or makes no sense, `unsupported` is valid but not ours to run,
 * `limit` is past a stated limit, and `memory` is past the memory ceiling.
 */
export type FarlifeErrorCode = "input" | "unsupported" | "limit" | "memory";

/** A refusal whose message is one plain line, fit to show to a user. Any other error is a bug. */
export class FarlifeError extends Error {
  override readonly name: string = "FarlifeError";
  readonly code: FarlifeErrorCode;
  /** NAME, where the cause is that no file NAME.rule was given. Each interface has its own way to give one. */
  declare missingRule?: string;

  constructor(code: FarlifeErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
