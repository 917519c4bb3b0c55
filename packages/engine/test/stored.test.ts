import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readPng } from "../src/formats/png/png.ts";
import {
  createUniverse,
  decodeLink,
  decodeSavedBoard,
  decodeSavedView,
  encodeLink,
  encodeSavedBoard,
  encodeSavedPatch,
  decodeSavedPatch,
  encodeSavedView,
  FarlifeError,
  LIMIT,
  parseRule,
  Pattern,
  randomPattern,
} from "../src/index.ts";
import { seal, unseal } from "../src/base/seal.ts";
import { GLIDER, sceneOf } from "./picture-helpers.ts";
import { sample } from "./samples.ts";

const FAR = 2n ** 100n;
const SCENE = {
  pattern: GLIDER.union(GLIDER.transform("flip-x").translate(40, 3)).translate(FAR, -FAR),
  rule: parseRule("B36/S23"),
  generation: 2n ** 70n,
  info: { name: "Two gliders", author: "Zoë", comments: ["They meet."] },
};
const VIEW = {
  camera: { x: FAR + 20n, y: -FAR, fx: 0.25, fy: 0.5, zoom: 3.5 },
  follow: { x: FAR + 1n, y: -FAR },
};

function expectSameScene(actual, expected) {
  expect(actual.pattern.equals(expected.pattern)).toBe(true);
  expect([actual.rule.text, actual.generation]).toEqual([expected.rule.text, expected.generation]);
  expect(actual.info).toEqual(expected.info ?? {});
}

describe("what version 1 wrote still opens", () => {
  test("a link", () => {
    const { scene, view } = decodeLink(sample("link-v1.txt").toString());
    expectSameScene(scene, SCENE);
    expect(view).toEqual(VIEW);
  });

  test("an autosave", () => {
    const { scene, start } = decodeSavedBoard(sample("saved-board-v1.bin"));
    expectSameScene(scene, SCENE);
    expectSameScene(start, sceneOf(GLIDER));
    expect(decodeSavedView(JSON.parse(sample("saved-view-v1.json")))).toEqual(VIEW);
  });

  test("a view that follows a signal in mid-reaction", () => {
    const stored = JSON.parse(sample("saved-view-v1-signal.json"));
    const signal = { present: [0, -1, 1, 1, 0, 1], missing: [-2, 3, 1] };
    expect(decodeSavedView(stored)).toEqual({ ...VIEW, follow: { ...VIEW.follow, signal } });
    const disordered = { ...stored.follow, signal: { ...signal, present: [1, 0, 1, 0, -1, 1] } };
    expect(() => decodeSavedView({ ...stored, follow: disordered })).toThrow(/followed signal/);
  });

  test("an autosave with its timeline", async () => {
    const { scene, ...past } = decodeSavedBoard(sample("saved-timeline-v1.bin"));
    const universe = await createUniverse();
    universe.restore(scene, past);
    const boards = [];
    for (const generation of [6, 0, 4, 8, 9]) {
      await universe.goTo(generation);
      boards.push(`${universe.rule.text} ${[...universe.pattern.stateCounts]}`);
    }
    expect([scene.generation, boards]).toEqual([
      6n,
      ["B3/S23 1,9", "B3/S23 1,5", "B3/S23 1,9", "LifeHistory 1,9,4,1", "LifeHistory 1,9,2,2,4,1"],
    ]);
  });

  test.each(["plain-v1.png", "styled-v1.png"])("%s", (name) => {
    expectSameScene(readPng(sample(name)).scene, SCENE);
  });
});

test("a timeline that is out of order, or from a later version, is refused", () => {
  const withText = (text, replacement) => {
    const content = Buffer.from(unseal(sample("saved-timeline-v1.bin").subarray(1)));
    content.write(replacement, content.indexOf(text));
    return Uint8Array.of(1, ...seal(content));
  };
  expect(() => decodeSavedBoard(withText('"done":', '"done":0'))).toThrow(/timeline is out of order/);
  expect(() => decodeSavedBoard(withText('"version":1', '"version":2'))).toThrow(
    /timeline is from a newer Farlife/,
  );
});

test("a saved patch holds any states, and its first version still opens", () => {
  const patch = { remove: GLIDER, add: GLIDER.translate(FAR, -1).mapStates(() => 255) };
  for (const bytes of [encodeSavedPatch(patch), sample("saved-patch-v1.bin")]) {
    const { remove, add } = decodeSavedPatch(bytes);
    expect([remove.equals(patch.remove), add.equals(patch.add)]).toEqual([true, true]);
  }
  expect(() => decodeSavedPatch(Uint8Array.of(2))).toThrow(/newer Farlife/);
  expect(() => decodeSavedPatch(encodeSavedPatch(patch).subarray(0, 30))).toThrow(/damaged/);
});

test("links and saved boards hold any pattern exactly", () => {
  const place = fc.oneof(fc.bigInt(-200n, 200n), fc.bigInt(-FAR, FAR));
  const soups = fc.array(fc.tuple(place, place, fc.integer({ min: 1, max: 40 }), fc.nat()), { maxLength: 4 });
  fc.assert(
    fc.property(soups, (parts) => {
      const pattern = parts
        .map(([x, y, side, seed]) => randomPattern({ width: side, height: side, seed }).translate(x, y))
        .reduce((all, part) => all.union(part), Pattern.empty);
      const scene = { ...SCENE, pattern };
      expectSameScene(decodeLink(encodeLink({ scene })).scene, scene);
      const saved = decodeSavedBoard(encodeSavedBoard({ scene, start: SCENE }));
      expectSameScene(saved.scene, scene);
      expectSameScene(saved.start, SCENE);
    }),
    { seed: 2, numRuns: 40 },
  );
});

test("a board that spans the whole coordinate range is saved", () => {
  const scene = sceneOf(Pattern.fromCells([-LIMIT, LIMIT].map((at) => [at, at])));
  expectSameScene(decodeSavedBoard(encodeSavedBoard({ scene })).scene, scene);
});

test("a link costs by structure: 10^12 regular cells fit, and a large soup does not", () => {
  let pattern = GLIDER;
  for (let side = 16; side < 2 ** 23; side *= 2) {
    pattern = pattern.union(pattern.translate(side, 0));
    pattern = pattern.union(pattern.translate(0, side));
  }
  expect(pattern.population).toBeGreaterThan(10n ** 12n);
  expectSameScene(decodeLink(encodeLink({ scene: sceneOf(pattern) })).scene, sceneOf(pattern));
  expect(encodeLink({ scene: sceneOf(randomPattern({ width: 512, height: 512, seed: 1 })) })).toBeNull();
});

test("a link opens with a sentence's punctuation stuck to it, and never when cut short", () => {
  const link = encodeLink({ scene: SCENE, view: VIEW });
  expect(decodeLink(`${link}).`).view).toEqual(VIEW);
  for (let length = 0; length < link.length - 1; length++) {
    expect(() => decodeLink(link.slice(0, length))).toThrow(/^the link is damaged/);
  }
});

test("a newer version is refused as such", () => {
  expect(() => decodeLink("#v2.AAAA")).toThrow(/newer Farlife/);
  expect(() => decodeSavedBoard(Uint8Array.of(2, 0, 0))).toThrow(/newer Farlife/);
  expect(() => decodeSavedView({ ...encodeSavedView(VIEW), version: 2 })).toThrow(/newer Farlife/);
});

test("any changed byte of a saved board gives a board or a refusal, even under a fresh checksum", () => {
  const content = unseal(encodeSavedBoard({ scene: SCENE }).subarray(1));
  const outcomes = new Set();
  for (let at = 0; at < content.length; at++) {
    for (const flip of [1, 6, 128]) {
      const changed = content.map((byte, i) => (i === at ? byte ^ flip : byte));
      try {
        outcomes.add(decodeSavedBoard(Uint8Array.of(1, ...seal(changed))).scene.pattern.constructor);
      } catch (error) {
        outcomes.add(error.constructor);
      }
    }
  }
  expect(outcomes).toEqual(new Set([Pattern, FarlifeError]));
});
