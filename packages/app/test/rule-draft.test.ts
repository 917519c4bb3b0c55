import { loadRuleNames } from "@farlife/engine";
import { expect, test } from "vitest";
import { RuleDraft } from "../src/features/rules/draft.ts";
import { NAMED_RULES } from "../src/features/rules/named-rules.ts";

await loadRuleNames();

function draftOf(inForce) {
  const draft = new RuleDraft();
  draft.startFrom(inForce);
  return draft;
}

test.each(Object.entries(NAMED_RULES))("each rule listed under %s is of that family", (kind, named) => {
  for (const [name] of named) expect(draftOf(name).checked.rule?.family.kind, name).toBe(kind);
});

test.each([
  ["9:43 at Knight", "237/34578/4:T30,20"],
  ["HighLife:P9", "B36/S23:P9,9"],
  ["Life", "B3/S23:T30,20"],
  ["B3/S23", "B3/S23"],
])("on a torus, typing %s gives %s", (typed, rule) => {
  const draft = draftOf("B3/S23:T30,20");
  draft.setText(typed);
  expect(draft.checked.rule.text).toBe(rule);
});

test("a part that is half typed keeps its control", () => {
  const draft = draftOf("LifeHistory");
  draft.setCounts({ birth: "36" });
  expect(draft.checked.rule.text).toBe("B36/S23History");
  draft.setCounts({ states: "" });
  expect([draft.checked.rule, draft.counts.birth]).toEqual([undefined, "36"]);

  draft.setText("Bosco");
  expect(draft.name).toBe("Bosco's Rule");
  draft.setLarger({ range: "" });
  draft.setLarger({ range: "7" });
  expect(draft.checked.rule.text).toBe("R7,C0,M1,S34..58,B34..45,NM");
});

test("what is typed while an applied rule is on its way to the board outlives its arrival", () => {
  const draft = new RuleDraft();
  draft.startFrom("B36/S23:T20,20");
  draft.setCounts({ birth: "38" });
  draft.startFrom("B36/S23:T20,20");
  expect(draft.text).toBe("B38/S23:T20,20");
  draft.startFrom("B3/S23");
  expect(draft.text).toBe("B3/S23");
});
