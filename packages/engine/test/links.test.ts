import fc from "fast-check";
import { expect, test } from "vitest";
import { libraryScene, makeLink, parseRule, randomPattern, readLink, resolvePattern } from "../src/index.ts";

const fragmentOf = (address) => new URL(address).hash;

test.each([
  ["glider", 5n],
  [" Noah's Ark ", 16n],
  ["xq4_153", 5n],
  ["bo$2bo$3o!", 5n],
  ["x = 3, y = 1\n3o!", 3n],
  [".O.\n..O\nOOO", 5n],
])("%j is a pattern", async (text, population) => {
  expect((await resolvePattern(text)).scene.pattern.population).toBe(population);
});

test("a misspelt name is answered with names that exist", async () => {
  await expect(resolvePattern("glidr")).rejects.toThrow(/called "glidr"; try glider/);
});

test("a readable link opens as typed, as a form writes it, and as a script escapes it", async () => {
  const rle = "x = 3, y = 1\n3o!";
  for (const fragment of [
    "#pattern=x = 3, y = 1%0A3o!&rule=B36/S23&generation=2^10",
    `#${new URLSearchParams({ generation: "1024", rule: "HighLife", pattern: rle })}`,
    `pattern=${encodeURIComponent(rle)}&rule=B36%2FS23&generation=1,024&`,
  ]) {
    const { scene, runTo, warnings } = await readLink(fragment);
    expect([scene.pattern.population, scene.rule.text, runTo, warnings]).toEqual([3n, "B36/S23", 1024n, []]);
  }
});

test("a plus sign in a rule is not a space", async () => {
  const map = `MAP${"A+".repeat(42)}AA`;
  expect((await readLink(`#pattern=glider&rule=${map}`)).scene.rule.text).toBe(parseRule(map).text);
});

test("a link that makes no sense says why", async () => {
  expect((await readLink("#pattern=glider&gen=4")).warnings).toEqual([
    expect.stringMatching(/"gen" was ignored/),
  ]);
  await expect(readLink("#rule=B3/S23")).rejects.toThrow(/names no pattern/);
  await expect(readLink("#pattern=glider&generation=-1")).rejects.toThrow(/cannot be negative/);
  await expect(readLink("#pattern=%23CXRLE Gen=9%0A3o!&generation=4")).rejects.toThrow(/starts at 9/);
  await expect(makeLink("glidr")).rejects.toThrow(/no built-in pattern/);
  await expect(makeLink("glider", { base: "example" })).rejects.toThrow(/base must be an address/);
  await expect(makeLink({ pattern: randomPattern({ width: 512, height: 512, seed: 1 }) })).rejects.toThrow(
    /too large for a link/,
  );
});

test("a link keeps marks, and carries a rule's file", async () => {
  const marked = await readLink(fragmentOf(await makeLink("x = 2, y = 1, rule = LifeHistory\nCD!")));
  expect([marked.scene.rule.text, marked.scene.pattern.stateAt(1, 0)]).toEqual(["LifeHistory", 4]);
  const source = "@RULE Fade\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,2\n";
  const rule = parseRule("Fade", { source });
  const { scene, runTo } = await readLink(fragmentOf(await makeLink("glider", { rule, generation: 3 })));
  expect([scene.rule.source.trim(), scene.pattern.population, runTo]).toEqual([source.trim(), 5n, 3n]);
});

test("long text is packed, and a scene takes the rule that is asked for", async () => {
  const text = Array(900).fill("OO..").join("");
  expect(fragmentOf(await makeLink(text))).toMatch(/^#pattern=.{1,2000}$|^#v1\./);
  const { scene } = await resolvePattern("x = 2, y = 1, rule = LifeHistory\nCD!");
  const opened = (await readLink(fragmentOf(await makeLink(scene, { rule: "HighLife" })))).scene;
  expect([opened.rule.text, opened.pattern.population]).toEqual(["B36/S23", 1n]);
});

test("a name stays a name in its link", async () => {
  expect(
    await makeLink("acorn", { base: "https://example.org/life/#old", rule: "HighLife", generation: 7 }),
  ).toBe("https://example.org/life/#pattern=acorn&rule=B36/S23&generation=7");
});

test("a scene's link opens as that scene, and is readable while it is short", async () => {
  const place = fc.bigInt(-(2n ** 80n), 2n ** 80n);
  const kinds = new Set();
  const scenes = fc.tuple(place, place, fc.integer({ min: 1, max: 90 }), fc.bigInt(0n, 2n ** 70n));
  await fc.assert(
    fc.asyncProperty(scenes, async ([x, y, side, generation]) => {
      const pattern = randomPattern({ width: side, height: side, seed: side }).translate(x, y);
      const info = { name: "A+B & C = 100%", comments: ["Zoë's (best)."] };
      const fragment = fragmentOf(await makeLink({ pattern, rule: "B36/S23", generation, info }));
      kinds.add(fragment.slice(0, 3));
      const { scene } = await readLink(fragment);
      expect(scene.pattern.equals(pattern)).toBe(true);
      expect([scene.rule.text, scene.generation, scene.info]).toEqual(["B36/S23", generation, info]);
    }),
    { seed: 1, numRuns: 20 },
  );
  expect(kinds).toEqual(new Set(["#pa", "#v1"]));
  const torus = await libraryScene("glider", { rule: "B3/S23:T9,9" });
  for (const pattern of [torus.pattern, torus.pattern.translate(1, 1)]) {
    const { scene } = await readLink(fragmentOf(await makeLink({ ...torus, pattern })));
    expect(scene.pattern.equals(pattern)).toBe(true);
  }
});
