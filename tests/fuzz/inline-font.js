/** A hook for Node's loader, which imports the font as the bundler does: as a `data:` address. */
import { readFile } from "node:fs/promises";

export async function load(url, context, nextLoad) {
  if (!url.endsWith(".woff?inline")) return nextLoad(url, context);
  const address = `data:font/woff;base64,${await readFile(new URL(url), "base64")}`;
  return { format: "module", source: `export default "${address}";`, shortCircuit: true };
}
