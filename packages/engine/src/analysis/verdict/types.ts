/** What analysis is asked, and what it answers. */
import type { Box } from "../../base/box.ts";
import type { Integer } from "../../base/numbers.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import type { Scene } from "../../scene/scene.ts";
import type { GrowingThing, Growth } from "../growth/growth.ts";
import type { Motions } from "../growth/motions.ts";
import type { Velocity } from "../motion/motion.ts";
import type { BoardObject } from "../shapes/board-object.ts";
import type { Species } from "../shapes/species.ts";
import type { Facts } from "./facts.ts";

export interface AnalysisOptions {
  /** How many generations to run before giving up, counted from the scene's own. 100,000 by default. */
  readonly maxGenerations?: Integer;
  readonly signal?: AbortSignal;
  /** Called now and then with the generation reached. */
  readonly onProgress?: (generation: bigint) => void;
}

export const DEFAULT_MAX_GENERATIONS = 100_000;

export const OPTION_TYPES = { maxGenerations: "any", signal: "signal", onProgress: "function" } as const;

export interface FateOptions extends AnalysisOptions {
  /** Gives up soon after the limit, without a long last look. For callers that ask very often. */
  readonly isBrief?: boolean;
  /** The caller has already seen that it does not soon become plain ash, and is still using the small board. */
  readonly isKnownBusy?: boolean;
  /** The generation from which the limit and a lifespan count, if the caller has already run the board on from there. */
  readonly since?: bigint;
}

/** Long enough to tell a common gun or oscillator, for a caller that asks about many parts of a board. */
export const BRIEF_LOOK: FateOptions = { maxGenerations: 2016, isBrief: true };

/** What becomes of a board. `scene` is the first at which it has settled or repeats; otherwise, where the search ended. */
export type Fate = { readonly scene: Scene } & (
  | { readonly type: "settled"; readonly objects: readonly BoardObject[] }
  | { readonly type: "repeating"; readonly velocity: Velocity }
  | { readonly type: "growing"; readonly thing: GrowingThing; readonly motions: Motions | null }
  /** `objects` are those that stand clear of the rest, if they were looked for. */
  | { readonly type: "open"; readonly reason: string; readonly objects?: readonly BoardObject[] }
);

/** Where one object is in the generation that was counted, and its move in one period. */
export interface ObjectPosition extends Box {
  readonly dx: number;
  readonly dy: number;
}

export interface CensusEntry extends Pick<Species, "apgcode" | "name" | "period"> {
  /** What is `growing` is counted once, with all that it has sent out. */
  readonly kind: Species["kind"] | "growing";
  readonly count: number;
  /** The box around each one, from top to bottom. It is worked out when it is read, and is not enumerable. */
  readonly positions: readonly ObjectPosition[];
  /** @internal Each one, if it is an object of the open board. It is not enumerable, nor is the rest. */
  readonly members: readonly BoardObject[];
  /** @internal Without members: what it is in words, and the cells of one. */
  readonly sample?: { readonly description: string; readonly pattern: Pattern };
}

export interface Census {
  /** The first generation from which the board is only objects that never meet, or null if none was found. */
  readonly settledAt: bigint | null;
  /** The generation that was counted: `settledAt`, or else the one at which the search ended. */
  readonly generation: bigint;
  readonly pattern: Pattern;
  readonly population: bigint;
  /** The commonest first. On a board that has not settled, those that stand clear of the rest for now. */
  readonly objects: readonly CensusEntry[];
  /** The cells that are in none of the objects. */
  readonly uncounted: bigint;
  /** Why `settledAt` is null, as one line. */
  readonly reason?: string;
  /** For a board that never settles, since it grows for ever. */
  readonly growth?: Growth;
}

/** How a pattern comes to its end. */
export interface Settling {
  /** Left out if that is the pattern's own generation. */
  readonly settledAt?: bigint;
  readonly lifespan: bigint;
  readonly finalPopulation: bigint;
  readonly objects: readonly CensusEntry[];
}

/** The whole board repeats. It has the keys of an ending if it only does so later. */
export interface RepeatingIdentity extends Omit<Species, "kind">, Partial<Settling> {
  readonly type: Species["kind"];
  readonly facts: Facts;
}

/** `period`, `dx` and `dy` are the engine's. Several engines have a common period and no move. */
export type GrowingIdentity = GrowingThing & Pick<Growth, "period" | "dx" | "dy">;

/** Every verdict has these keys, also where there is nothing to put in them. */
export const NOTHING_REPEATS = { period: null, dx: 0, dy: 0, name: null, apgcode: null } as const;

/** What a pattern is. `type` tells which keys it has. */
export type Identity =
  | RepeatingIdentity
  | GrowingIdentity
  | (typeof NOTHING_REPEATS &
      (
        | { readonly type: "dies"; /** The first empty generation. */ readonly diesAt: bigint }
        | ({ readonly type: "settles" } & Settling)
        | { readonly type: "unknown"; /** Why, as one line. */ readonly reason: string }
      ));
