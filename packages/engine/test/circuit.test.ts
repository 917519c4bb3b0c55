import { expect, test } from "vitest";
import { seededRandom } from "../src/pattern/random.ts";
import { parseRule } from "../src/rule/parse.ts";
import { circuitFor, searchCircuit } from "../src/steppers/wasm/circuit.ts";
import { KNOWN_CIRCUITS } from "../src/steppers/wasm/known-circuits.ts";

function tableOf(circuit) {
  return new Uint8Array(512).map((_, block) => {
    const signals = Array.from({ length: 9 }, (_, cell) => (block >> (8 - cell)) & 1);
    for (const [operation, first, second] of circuit) {
      const [a, b] = [signals[first], signals[second]];
      signals.push([a & b, a | b, a ^ b, a & ~b][operation]);
    }
    return signals.at(-1);
  });
}

test("every known circuit is its rule's", () => {
  const wrong = Object.keys(KNOWN_CIRCUITS).filter((text) => {
    const { table } = parseRule(text);
    return tableOf(circuitFor(table)).join("") !== table.join("");
  });
  expect(wrong).toEqual([]);
});

test("a search is right for any table, from the empty one and a single cell to noise", () => {
  const random = seededRandom(3);
  const noise = (density) => () => random() < density;
  const outcomes = [
    () => false,
    (block) => block & 16,
    () => true,
    ...[0.004, 0.03, 0.5, 0.5, 0.97].map(noise),
  ];
  outcomes.forEach((outcome, seed) => {
    const table = new Uint8Array(512).map((_, block) => Number(block > 0 && !!outcome(block)));
    expect(tableOf(searchCircuit(table, seed, 2000, 200_000).circuit).join("")).toBe(table.join(""));
  });
});

test.each(["B3678/S34678", "B3/S2-i34q", "B2-a/S12", "B2/S34H"])("a longer search shortens %s", (text) => {
  const { table } = parseRule(text);
  const [drafted, searched] = [0, 200].map((patience) => searchCircuit(table, 1, patience, 1e6));
  expect(tableOf(searched.circuit).join("")).toBe(table.join(""));
  expect(searched.cost).toBeLessThan(drafted.cost);
});
