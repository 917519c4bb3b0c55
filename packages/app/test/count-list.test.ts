import { arrangementsOf, parseRule } from "@farlife/engine";
import { expect, test } from "vitest";
import { CountList } from "../src/features/rules/count-list.ts";
import { RuleDraft } from "../src/features/rules/draft.ts";

test("a rule with letters keeps its buttons", () => {
  const draft = new RuleDraft();
  draft.startFrom("B3/S23-a5");
  const survival = () => new CountList(draft.counts.survival, "");
  expect([1, 2, 3].map((count) => survival().has(count))).toEqual([false, true, "mixed"]);
  draft.setCounts({ survival: survival().toggling(5) });
  draft.setCounts({ survival: survival().togglingLetter(2, "i") });
  expect(draft.text).toBe("B3/S2-i3-a");
  draft.setCounts({ survival: survival().toggling(3) });
  draft.setCounts({ survival: survival().togglingLetter(2, "i") });
  expect([draft.text, draft.showsLetters]).toEqual(["B3/S23", true]);
});

test.each(["", "H"])(
  "the picture of each letter is an arrangement that it stands for, in B/S%s",
  (suffix) => {
    for (let count = 1; count <= 7; count++) {
      for (const { letter, block } of arrangementsOf(count, suffix)) {
        const birth = new CountList("", suffix).togglingLetter(count, letter);
        expect(parseRule(`B${birth}/S${suffix}`).table[block], birth).toBe(1);
      }
    }
  },
);
