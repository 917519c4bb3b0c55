import { inSlices } from "../../base/work.ts";
import { loadNames } from "../names/names.ts";
import type { Orbit } from "../shapes/orbit.ts";
import { speciesOf, type Species } from "../shapes/species.ts";

/** The species of one orbit, for a caller that has no simulator. */
export async function nameSpecies(orbit: Orbit): Promise<Species> {
  return inSlices(speciesOf(orbit, await loadNames()));
}
