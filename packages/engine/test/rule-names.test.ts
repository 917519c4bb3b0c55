import { expect, test } from "vitest";
import { loadRule } from "../src/rule/load.ts";
import { MORE_NAMES } from "../src/rule/more-names.ts";
import { nameOfRule } from "../src/rule/names.ts";
import { parseRule, ruleWarning } from "../src/rule/parse.ts";

// The first test, since the names stay once they are loaded.
test("the less common names are loaded when one is asked for", async () => {
  expect(() => parseRule("Conway++")).toThrow("not a name");
  expect(parseRule("HighLife").text).toBe("B36/S23");
  const rules = await Promise.all(["Conway++", "Conway--"].map((name) => loadRule(name)));
  expect(rules.map(({ text }) => text)).toEqual(["B3/S234c", "B3/S2-ei3"]);
});

test("every listed name gives its rule, as it is listed", async () => {
  await loadRule("LeapLife");
  for (const [, rule, names] of MORE_NAMES.matchAll(/(\S+) (.+)/g)) {
    for (const name of names.split("|")) expect(parseRule(name).text, name).toBe(rule);
  }
});

test.each([
  ["leap_life:T9", "B2n3/S23-q:T9,9"],
  ["LeapLifeHistory", "B2n3/S23-qHistory"],
  ["Brian's Brain", "/2/3"],
  ["StarWars", "345/2/4"],
  ["9:43 at Knight:P8", "237/34578/4:P8,8"],
  ["2×2 2", "B3678/S1258"],
  ["Vote 4/5", "B4678/S35678"],
  ["BoatLife", "B3-knqy/S2-n3-ey4akwy5aik6kn"],
  ["Wolfram 110", "W110"],
])("%s is %s", async (name, text) => {
  expect((await loadRule(name)).text).toBe(text);
});

test("two names that differ only in case are not guessed at", async () => {
  await expect(loadRule("BOATLIFE")).rejects.toThrow(/could be .*oatLife .* or .*oatLife/);
});

test("a name that means another rule elsewhere has LifeViewer's meaning, with a warning", () => {
  expect(["Majority", "HexLife"].map((name) => parseRule(name).text)).toEqual([
    "B45678/S5678",
    "B3o/S234mp6H",
  ]);
  expect(ruleWarning("majority:T9,9")).toMatch(/B45678\/S5678.*older.*B5678\/S45678/);
  expect(ruleWarning("HexLifeHistory")).toContain("B3o/S234-o6H");
  expect(["Vote", "Hexagonal Life", "B3/S23", "constructor"].map(ruleWarning)).toEqual([
    null,
    null,
    null,
    null,
  ]);
});

test("a rule goes by its usual name", () => {
  expect(["B3/S23", "B368/S245", "B/S"].map(nameOfRule)).toEqual(["Life", "Morley", undefined]);
});
