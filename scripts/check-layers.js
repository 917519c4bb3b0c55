// Fails if an import runs up or sideways through the layers of a folder.
import { fileURLToPath } from "node:url";
import { readImports } from "./imports.js";

/**
 * The layers of each folder that has them. A part imports from itself and from the lines above its own. "." stands for
 * the folder's loose files, and "*" for each subfolder that is not listed.
 */
const LAYERS = {
  "engine/src": [
    ["base"],
    ["pattern", "rule"],
    ["scene", "raster"],
    ["stored", "formats"],
    ["steppers"],
    ["universe", "analysis", "library"],
    ["export", "search", "links"],
    ["."],
  ],
  "engine/src/formats": [["text", "png", "script"], ["."]],
  "engine/src/formats/text": [["kernel-bytes"], ["."], ["sniff"], ["read", "write"]],
  "engine/src/steppers": [["."], ["wasm"], ["grid"], ["*"], ["auto"]],
  "engine/src/analysis": [
    ["motion"],
    ["shapes", "names"],
    ["running"],
    ["objects"],
    ["growth"],
    ["verdict"],
    ["follow", "origin", "behaviour", "placements"],
    ["."],
  ],
  "app/src": [
    ["common"],
    ["worker"],
    ["stores", "storage"],
    ["viewer"],
    ["app"],
    ["board"],
    ["ui"],
    ["commands"],
    ["features"],
    ["page", "embed"],
  ],
};

/** The part of `folder` that a file lies in, and that part's line, which is -1 if it has none. */
function placeIn(folder, file) {
  if (!file.startsWith(`${folder}/`)) return null;
  const [first, ...rest] = file.slice(folder.length + 1).split("/");
  const part = rest.length > 0 ? first : ".";
  const lineOf = (name) => LAYERS[folder].findIndex((names) => names.includes(name));
  return { part, line: lineOf(part) < 0 && part !== "." ? lineOf("*") : lineOf(part) };
}

/** What is wrong with the imports of one file. Paths are given from packages/. */
export function layerFaults(file, imports) {
  const sources = file.split("/", 2).join("/");
  const faults = imports
    .filter((target) => !target.startsWith(`${sources}/`) && target.endsWith(".ts"))
    .map((target) => `${file} may not reach out of its package to ${target}`);
  for (const folder of Object.keys(LAYERS)) {
    const own = placeIn(folder, file);
    if (!own) continue;
    if (own.line < 0) return [`${file} is in no layer of ${folder}`];
    for (const target of imports) {
      const other = placeIn(folder, target);
      if (other && other.part !== own.part && other.line >= own.line)
        faults.push(`${file} may not import ${target}`);
    }
  }
  return faults;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const [file, imports] of readImports()) {
    for (const fault of layerFaults(file, imports)) {
      console.error(fault);
      process.exitCode = 1;
    }
  }
}
