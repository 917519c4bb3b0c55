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

/** Hand the board to a role, or give up because no stepper can go on within the memory ceiling. */
export type Move = Role | "give up";

/** A stepper works this long between two decisions. */
export const INTERVAL_MS = 2;

/** In a shorter run than this, neither HashLife nor the dense board makes up for being slower to draw or to start. */
export const SHORT_RUN = 64n;
