/** The symbols and limits of a run-length body: symbols with optional counts, and `$` between rows. */

export const MAX_LIVE_RUN = 2 ** 24;
/** The most live cells in a text that spells out runs. */
export const MAX_RUN_CELLS = 2 ** 30;
/** `A` to `X` are states 1 to 24, and each prefix adds 24. */
export const LETTERS_PER_PREFIX = 24;
export const RLE_PREFIXES = "pqrstuvwxy";

export interface Dialect {
  readonly dead: string;
  readonly alive: string;
  /** The letters that add 24, 48... to the state after them. */
  readonly prefixes: string;
  /** How many states a cell may have. */
  readonly states: number;
  /** Ends the refusal of a higher state, as in `but the rule "B3/S23" has only two states`. */
  readonly pastStates: string;
}

export function rleDialect({ states, pastStates }: Pick<Dialect, "states" | "pastStates">): Dialect {
  return states > 2
    ? { dead: "b.", alive: "oAxyz", prefixes: RLE_PREFIXES, states, pastStates }
    : { dead: "b.B", alive: "oAO*xyz", prefixes: "", states, pastStates };
}

/** For cells that have no rule to limit them. */
export const ANY_STATES = { states: 256, pastStates: "but the highest state is 255" } as const;
