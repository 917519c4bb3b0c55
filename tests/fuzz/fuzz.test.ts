import { expect, test } from "vitest";
import { FarlifeError } from "../../packages/engine/src/index.ts";
import { loadTargets } from "./targets.ts";
import { inputFor, tryInput } from "./trial.ts";

const INPUTS = 50;

test.each(Object.entries(await loadTargets()))(
  "%s: mutated inputs are read or clearly refused",
  async (_, target) => {
    for (const seed of target.seeds) await target.parse(seed);
    const outcomes = await Promise.all((target.refused ?? []).map((input) => tryInput(target, input)));
    expect(outcomes).not.toContain("read");
    for (let index = 0; index < INPUTS; index++)
      outcomes.push(await tryInput(target, inputFor(target, index)));
    expect(outcomes).toContain("refused");
  },
);

test.each([
  ["a crash", new TypeError("x is not a function")],
  ["a refusal of two lines", new FarlifeError("input", "it is\nwrong")],
  ["a refusal that leaks a bug", new FarlifeError("input", "the state is undefined")],
  ["a refusal that names a flag", new FarlifeError("input", "give it to --rules")],
  ["a refusal of a line that is not there", new FarlifeError("input", "line 9: it is wrong")],
])("%s is a finding", async (_, error) => {
  await expect(
    tryInput({ seeds: [], parse: () => Promise.reject(error) }, Buffer.from("o!")),
  ).rejects.toThrow();
});
