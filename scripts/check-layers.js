// Fails if an import in the engine runs up or sideways.
import { fileURLToPath } from "node:url";
import { readImports } from "./imports.js";

/** A folder imports from itself and from the lines above its own. `*` is any subfolder that is not listed. */
const LAYERS = [
  ["base"],
  ["pattern", "rule"],
  ["scene", "raster"],
  ["stored", "formats/*"],
  ["formats"],
  ["steppers"],
  ["steppers/wasm"],
  ["steppers/grid"],
  ["steppers/*"],
  ["steppers/auto"],
  ["universe", "analysis", "library"],
  ["export", "search", "links"],
  ["index.ts", "public.ts"],
];

function placeOf(file) {
  const [top, second, third] = file.split("/");
  const inner = third === undefined ? [] : [`${top}/${second}`, `${top}/*`];
  const name = [...inner, top].find((candidate) => LAYERS.flat().includes(candidate));
  return {
    folder: name?.endsWith("*") ? inner[0] : name,
    line: LAYERS.findIndex((names) => names.includes(name)),
  };
}

/** What is wrong with the imports of one file. Paths are given from the engine's `src/`. */
export function layerFaults(file, imports) {
  const own = placeOf(file);
  if (own.line < 0) return [`${file} is in no layer`];
  return imports.flatMap((target) => {
    const { folder, line } = placeOf(target);
    return folder === own.folder || (line >= 0 && line < own.line)
      ? []
      : [`${file} may not import ${target}`];
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const faults = [...readImports("engine/src")].flatMap(([file, imports]) => layerFaults(file, imports));
  for (const fault of faults) console.error(fault);
  process.exitCode = faults.length > 0 ? 1 : 0;
}
