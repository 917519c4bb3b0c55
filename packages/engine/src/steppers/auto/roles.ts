/**
 * The parts that steppers play on one board. A rule may lack some of them.
 *
 *   sparse  <- - - - ->  dense       by how much of the bounding box is busy
 *       \                 /
 *        `- >  jumper < -'           by whether HashLife keeps ahead of their pace
 *
 * The first two are the steady steppers, which compute every generation.
 */
export const ROLES = ["sparse", "dense", "jumper"] as const;
export type Role = (typeof ROLES)[number];

/** Hand the board over. If `needsProbe`, first find that stepper's pace on a copy, and ask the chooser again. */
export interface Move {
  readonly to: Role;
  readonly needsProbe?: boolean;
  /** No stepper can go on within the memory ceiling. */
  readonly givesUp?: boolean;
}

/** A stepper works this long between two decisions. */
export const INTERVAL_MS = 2;

/** In a shorter run than this, neither HashLife nor the dense board makes up for being slower to draw or to start. */
export const SHORT_RUN = 64n;
