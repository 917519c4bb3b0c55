// Fails if any source files import one another in a circle.
import { fileURLToPath } from "node:url";
import { readImports } from "./imports.js";

/** One circle for each import that closes one. `imports` maps each file to the files that it imports. */
export function findCircles(imports) {
  const circles = [];
  const visited = new Set();
  const path = [];
  const visit = (file) => {
    if (path.includes(file)) circles.push([...path.slice(path.indexOf(file)), file]);
    if (visited.has(file)) return;
    visited.add(file);
    path.push(file);
    for (const target of imports.get(file) ?? []) visit(target);
    path.pop();
  };
  for (const file of imports.keys()) visit(file);
  return circles;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const circle of findCircles(readImports())) {
    console.error(`An import circle: ${circle.join(" -> ")}`);
    process.exitCode = 1;
  }
}
