// Who imports whom, for the checks of layers and circles. Type-only and dynamic imports count with the rest.
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";

const SOURCES = ["engine/src", "engine/assembly", "app/src", "cli/src"];

/** The relative path of `from "…"`, `import "…"` or `import("…")`. */
const IMPORT = /\b(?:from|import)\s*\(?\s*["'`](\.\.?\/[^"'`\n]+)["'`]/g;

/** The files that one imports, with paths from the same folder as its own. AssemblyScript leaves out the ".ts". */
export function importsOf(file, source) {
  const targets = [...source.matchAll(IMPORT)].map(([, path]) => posix.join(posix.dirname(file), path));
  return [...new Set(targets.map((target) => (posix.extname(target) ? target : `${target}.ts`)))];
}

/** A map from each source file to the files that it imports. Paths are given from packages/. */
export function readImports() {
  const packages = new URL("../packages/", import.meta.url);
  const files = SOURCES.flatMap((folder) =>
    readdirSync(new URL(folder, packages), { recursive: true })
      .filter((file) => file.endsWith(".ts"))
      .map((file) => `${folder}/${file.replaceAll("\\", "/")}`),
  );
  return new Map(files.map((file) => [file, importsOf(file, readFileSync(new URL(file, packages), "utf8"))]));
}
