/**
 * `npx tsx scripts/find-circuits.ts [SEARCHES [RULE...]]`: searches for circuits far longer than a run can afford,
 * and writes any that are new or cheaper to known-circuits.ts. Without rules, it takes those that are there.
 */
import { readFileSync, writeFileSync } from "node:fs";
import { steppingTable } from "../packages/engine/src/rule/background.ts";
import { spellBirthSurvival } from "../packages/engine/src/rule/birth-survival.ts";
import { parseRule } from "../packages/engine/src/rule/parse.ts";
import { searchCircuit, spellCircuit } from "../packages/engine/src/steppers/wasm/circuit.ts";
import { KNOWN_CIRCUITS } from "../packages/engine/src/steppers/wasm/known-circuits.ts";

const FILE = new URL("../packages/engine/src/steppers/wasm/known-circuits.ts", import.meta.url);
const PATIENCE = 1500;
const MOST_EFFORT = 10_000_000;
const [searches = "20", ...added] = process.argv.slice(2);

const circuits = { ...KNOWN_CIRCUITS };
for (const text of added.length > 0 ? added : Object.keys(circuits)) {
  for (const parity of parseRule(text).table[0] === 1 ? ([0, 1] as const) : ([0] as const)) {
    const table = steppingTable(parseRule(text), parity);
    const key = spellBirthSurvival(table, "square")!;
    for (let search = 0; search < Number(searches); search++) {
      const { circuit, cost } = searchCircuit(table, Math.random() * 2 ** 31, PATIENCE, MOST_EFFORT);
      if (cost < (circuits[key]?.[0] ?? Infinity)) circuits[key] = [cost, spellCircuit(circuit)];
    }
    console.log(`${key}: ${KNOWN_CIRCUITS[key]?.[0] ?? "new"} -> ${circuits[key][0]}`);
  }
}
const entries = Object.entries(circuits).map(
  ([key, entry]) => `  "${key}": [${entry[0]}, ${JSON.stringify(entry[1])}],\n`,
);
writeFileSync(
  FILE,
  readFileSync(FILE, "utf8").replace(/= \{[^]*/, () => `= {\n${entries.join("")}};\n`),
);
