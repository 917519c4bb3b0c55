import type { LibraryGroup } from "./entry.ts";
import { GROWTH } from "./patterns/growth.ts";
import { GUNS } from "./patterns/guns.ts";
import { METHUSELAHS } from "./patterns/methuselahs.ts";
import { OSCILLATORS } from "./patterns/oscillators.ts";
import { OTHER_RULES } from "./patterns/other-rules.ts";
import { PUFFERS } from "./patterns/puffers.ts";
import { SPACESHIPS } from "./patterns/spaceships.ts";
import { STILL_LIFES } from "./patterns/still-lifes.ts";

export const LIBRARY: readonly LibraryGroup[] = [
  { title: "Spaceships", patterns: SPACESHIPS },
  { title: "Guns", patterns: GUNS },
  { title: "Methuselahs", patterns: METHUSELAHS },
  { title: "Oscillators", patterns: OSCILLATORS },
  { title: "Puffers", patterns: PUFFERS },
  { title: "Unbounded growth", patterns: GROWTH },
  { title: "Still lifes", patterns: STILL_LIFES },
  { title: "Other rules", patterns: OTHER_RULES },
];
