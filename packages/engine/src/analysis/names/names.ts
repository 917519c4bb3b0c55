/** What Life users call things. names.tsv holds the names, and scripts/names/ checks them and adds to them. */
import { keyOfCode, populationCode } from "./keys.ts";

export interface Names {
  /** The name that an object with this code has in Life. */
  ofCode(apgcode: string): string | null;
  /**
   * The name of a gun, a puffer or a giant, which has no cells in its code. `populations` are of `period` + 4
   * generations in a row, in the steady state. Any multiple of the true period will do.
   */
  ofPopulations(populations: readonly (number | bigint)[], period: number): string | null;
}

async function readNames(): Promise<Names> {
  const { NAMES_BY_KEY } = await import("./generated.ts");
  const byKey = new Map([...NAMES_BY_KEY.matchAll(/^(\S+) (.+)$/gm)].map(([, key, name]) => [key, name]));
  const ofCode = (code: string): string | null => byKey.get(keyOfCode(code)) ?? null;
  return { ofCode, ofPopulations: (populations, period) => ofCode(populationCode(populations, period)) };
}

let names: Names | undefined;

export const loadNames = async (): Promise<Names> => (names ??= await readNames());
