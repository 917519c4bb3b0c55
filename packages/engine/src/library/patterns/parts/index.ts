/**
 * Parts for building circuits. They are loaded apart from the rest. The cells are as recorded by the contributors to
 * LifeWiki (conwaylife.com/wiki), by Stephen Silver's Life Lexicon, and by Mark Niemiec's lists of syntheses.
 */
import type { LibraryGroup } from "../../entry.ts";
import { CONDUITS } from "./conduits.ts";
import { CONVERTERS } from "./converters.ts";
import { EATERS } from "./eaters.ts";
import { MACHINES } from "./machines.ts";
import { ONE_TIME } from "./one-time.ts";
import { REFLECTORS } from "./reflectors.ts";
import { SYNTHESES } from "./syntheses.ts";

export const PARTS: readonly LibraryGroup[] = [
  { title: "Loops and guns", patterns: MACHINES },
  { title: "Reflectors", patterns: REFLECTORS },
  { title: "Eaters", patterns: EATERS },
  { title: "Conduits", patterns: CONDUITS },
  { title: "Converters", patterns: CONVERTERS },
  { title: "One-time parts", patterns: ONE_TIME },
  { title: "Syntheses", patterns: SYNTHESES },
];
