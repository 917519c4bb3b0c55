/** Works out codes by running cells in Life. */
import { keyOfCode, populationCode } from "../../packages/engine/src/analysis/names/keys.ts";
import { decodeApgcode } from "../../packages/engine/src/formats/text/apgcode.ts";
import { createUniverse, identify, Pattern } from "../../packages/engine/src/index.ts";
import { rleOf } from "../../packages/engine/src/pattern/scripting.ts";
import { encodeApgcode } from "./encode-apgcode.ts";
import type { NamedObject } from "./table.ts";

/** When to look at a population, until two looks in a row agree. A puffer's exhaust can take long to settle. */
const LOOKS = [0, 1000, 4000, 16_000, 64_000, 256_000];
/** The engine looks up no spelling of an object whose box, summed over its phases, is larger than this. */
const MAX_NAMED_AREA = 2 ** 22;

/** Null unless the pattern first returns after `period` generations. */
async function spelledCodeOf(pattern: Pattern, period: number): Promise<string | null> {
  const universe = await createUniverse({ pattern, history: false });
  const start = pattern.bounds!;
  const phases: Pattern[] = [];
  let hasReturned = false;
  while (!hasReturned && phases.length < period) {
    phases.push(universe.pattern);
    await universe.advance(1);
    const now = universe.bounds;
    hasReturned =
      now !== null && universe.pattern.equals(pattern.translate(now.x - start.x, now.y - start.y));
  }
  const hasMoved = !universe.pattern.equals(pattern);
  universe.dispose();
  if (!hasReturned || phases.length < period) return null;
  const prefix = hasMoved ? `xq${period}` : period > 1 ? `xp${period}` : `xs${pattern.population}`;
  const cellsOf = (phase: Pattern): [number, number][] =>
    [...phase.cells()].map(([x, y]) => [Number(x), Number(y)]);
  return encodeApgcode(prefix, phases.map(cellsOf));
}

/** Null if it does not become steady. */
async function populationCodeOf(pattern: Pattern, period: number): Promise<string | null> {
  const universe = await createUniverse({ pattern, history: false });
  const span = 2 * period;
  let lastCode: string | undefined;
  try {
    for (const wait of LOOKS) {
      await universe.advance(wait);
      const populations: bigint[] = [];
      for (; populations.length < span + 4; await universe.advance(1)) populations.push(universe.population);
      const code = populationCode(populations, span);
      if (code === lastCode) return code;
      lastCode = code;
    }
    return null;
  } finally {
    universe.dispose();
  }
}

/** Null for a row whose cells are too many to keep. */
export function cellsOf({ code, cells }: NamedObject): Pattern | null {
  if (cells) return Pattern.parse(cells);
  return code.startsWith("x") ? decodeApgcode(code) : null;
}

/** Whether running `pattern` gives the row's code. */
export async function hasCode(pattern: Pattern, { code }: NamedObject): Promise<boolean> {
  const period = code.startsWith("xs") ? 1 : Number(/\d+/.exec(code));
  if (code.startsWith("x")) return (await spelledCodeOf(pattern, period)) === code;
  if (code.startsWith("yl")) return (await identify({ pattern })).apgcode === code;
  const found = await populationCodeOf(pattern, period);
  return found !== null && (found === code || keyOfCode(found) === code);
}

/**
 * The rows under which this name will be found. An object that is too large for a Catagolue code may get two, since
 * a census looks it up by its spelling, and `identify` by its population where it is too large to spell.
 */
export async function rowsFor(name: string, pattern: Pattern): Promise<NamedObject[]> {
  const { apgcode, period, name: present } = await identify({ pattern });
  if (present) throw new Error(`that pattern is already called "${present}"`);
  if (apgcode?.startsWith("x")) return [{ name, code: apgcode }];
  const code = period && apgcode !== "zz_QUADRATIC" ? await populationCodeOf(pattern, period) : null;
  if (!code) throw new Error("only one still life, oscillator, spaceship, gun or puffer can be named");
  const { width, height } = pattern.bounds!;
  const canSpell = apgcode!.startsWith("ov_") && Number(width * height) * period! <= MAX_NAMED_AREA;
  const spelled = canSpell ? await spelledCodeOf(pattern, period!) : null;
  const rows = spelled ? [{ name, code: spelled }] : [];
  // A population that never changes says nothing about the shape.
  if (code.startsWith("repeats1_")) return rows;
  return [...rows, { name, code, cells: rleOf(pattern).replace(/^[#x].*|\s/gm, "") }];
}
