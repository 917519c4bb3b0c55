import { describe, expect, test } from "vitest";
import { summarisePlacement } from "../src/analysis/placements/outcomes.ts";
import { seededRandom } from "../src/pattern/random.ts";
import { census, createSimulator, libraryScene, parseRule, Pattern, placements } from "../src/public.ts";
import { GLIDER, GOSPER_GUN, picture } from "./naive.ts";
import { naiveStatesRun } from "./naive-states.ts";

const EATER = picture("OO/O.O/..O/..OO");
const BLOCK = picture("OO/OO");
const BLINKER = picture("OOO");
const square = (x, y, side) => ({ x, y, width: side, height: side });
const textOf = (pattern) => [...pattern.cells()].join(" ");
const tally = (objects) => objects.map(({ apgcode, count, positions }) => ({ apgcode, count, positions }));
const atCorner = (pattern) => pattern.translate(-pattern.bounds.x, -pattern.bounds.y);
const part = async (name) => (await libraryScene(name)).pattern;

/** Every placement is stepped on a dense grid beside the board alone and the piece alone, until they differ. */
function naivePlacements(board, piece, rule, area, { phases, generations }) {
  const step = (pattern, generation) => naiveStatesRun({ pattern, rule, generation }, 1).pattern;
  const boards = [board];
  for (let t = 0; t < generations; t++) boards.push(step(boards[t], BigInt(t)));
  const open = parseRule(rule.text.split(":")[0]);
  const poses = new Map();
  for (const how of Pattern.orientations) {
    for (const phase of phases) {
      const pose = atCorner(naiveStatesRun({ pattern: piece.transform(how), rule: open }, phase).pattern);
      poses.set(textOf(pose), pose);
    }
  }
  const reacting = [];
  for (const pose of poses.values()) {
    for (let y = area.y; y + Number(pose.bounds.height) <= area.y + area.height; y++) {
      for (let x = area.x; x + Number(pose.bounds.width) <= area.x + area.width; x++) {
        const placed = pose.translate(x, y);
        const touches = ([cx, cy]) => board.crop(square(cx - 1n, cy - 1n, 3)).bounds;
        if ([...placed.cells()].some(touches)) continue;
        let alone = placed;
        for (let t = 0; t < generations; t++) {
          const together = step(boards[t].union(alone), BigInt(t));
          alone = step(alone, BigInt(t));
          if (together.equals(boards[t + 1].union(alone))) continue;
          reacting.push(textOf(placed));
          break;
        }
      }
    }
  }
  return reacting.sort();
}

describe("against a naive grid", () => {
  const random = seededRandom(26);
  const near = () => Math.floor(random() * 4);
  const cases = [
    ["an eater and a glider", "B3/S23", GLIDER, EATER, [0], 6],
    ["a glider and a block", "B3/S23", BLOCK.translate(-2, 1), GLIDER, [0, 1, 2, 3], 5],
    ["a blinker and a spark", "B36/S23", picture("OOO/O.O/O.O").translate(-1, 0), BLINKER, [0, 1], 5],
    ["a piece that does not repeat", "B3/S23", BLINKER.translate(-2, 3), picture("OOO/O"), [0], 5],
    [
      "a glider that crosses a torus to a block",
      "B3/S23:T14,14",
      BLOCK.translate(-3, -3),
      GLIDER,
      [0, 1, 2, 3],
      4,
    ],
    ["a block and a glider on a torus", "B3/S23:T16,16", GLIDER.translate(-5, -5), BLOCK, [0], 5],
    [
      "ships with three states",
      "/2/3",
      Pattern.parse("2B$2A!").translate(3, -4),
      Pattern.parse("AB$AB!"),
      [0],
      4,
    ],
  ];
  test.each(cases)("%s", async (_, text, pattern, piece, phases, side) => {
    const rule = parseRule(text);
    const area = square(near(), near(), side);
    const found = await placements({ pattern, rule }, piece, { area });
    const generations = rule.topology ? 70 : rule.states > 2 ? 16 : 44;
    const expected = naivePlacements(pattern, piece, rule, area, { phases, generations });
    expect(expected.length).toBeGreaterThan(3);
    expect(found.map((one) => textOf(one.piece)).sort()).toEqual(expected);
  });
});

test("each result is the census of that placement, though like reactions are run once", async () => {
  const life = await createSimulator();
  const found = await placements({ pattern: GLIDER, generation: 7 }, EATER, { area: square(3, 3, 9) });
  expect(found.length).toBeGreaterThan(200);
  for (const { piece, survives, objects, settledAt } of found) {
    const whole = life.census(GLIDER.union(piece), { generation: 7 });
    expect([settledAt, tally(objects)]).toEqual([whole.settledAt, tally(whole.objects)]);
    const isThere =
      !piece.subtract(whole.pattern).bounds &&
      whole.pattern.find(piece).some((match) => match.pattern.equals(piece));
    expect(survives).toBe(isThere);
  }
  const survivors = found.filter(({ survives }) => survives);
  expect(found.slice(0, survivors.length)).toEqual(survivors);
  expect(survivors.some(({ objects }) => objects.length === 1 && objects[0].count === 1)).toBe(true);
});

test("a ship that is far off, at a far coordinate, still arrives", async () => {
  const far = 10n ** 30n;
  const area = square(far + 2000n, far + 2000n, 2n);
  const [found] = await placements({ pattern: GLIDER.translate(far, far) }, BLOCK, { area });
  expect(found.piece.equals(BLOCK.translate(area.x, area.y))).toBe(true);
  expect(found.settledAt).toBe(
    (await census({ pattern: GLIDER.translate(far, far).union(found.piece) })).settledAt,
  );
});

test("an eater stops the Gosper gun, which then repeats", async () => {
  const [best] = await placements({ pattern: GOSPER_GUN }, EATER, { area: square(36, 22, 7) });
  expect(best.survives).toBe(true);
  expect(best.objects.map(({ period }) => period)).toEqual([30]);
  expect(best.settledAt).toBe((await census({ pattern: GOSPER_GUN.union(best.piece) })).settledAt);
});

test("a gun is tried in each of its phases", async () => {
  const life = await createSimulator();
  const eater = EATER.translate(41, 25);
  const found = await placements({ pattern: eater }, GOSPER_GUN, {
    area: { x: 0, y: 0, width: 36, height: 12 },
  });
  const shapes = new Set(found.map(({ piece }) => textOf(atCorner(piece))));
  expect(shapes.size).toBeGreaterThan(20);
  for (const { piece } of found)
    expect(life.evolve(piece.union(eater), 300).equals(life.evolve(piece, 300).union(eater))).toBe(false);
});

describe("the line for one position", () => {
  const lineOf = async (pattern, piece) =>
    (await summarisePlacement({ pattern, rule: parseRule("B3/S23"), generation: 0n }, piece))?.line;

  test("tells of a reflector from either side", async () => {
    const snark = await part("bare-snark");
    const whole = await part("snark");
    const placed = whole.find(snark)[0].pattern;
    const glider = whole.subtract(placed);
    expect(await lineOf(glider, placed)).toBe("Piece survives; glider turned 90°");
    expect(await lineOf(placed, glider)).toBe("Glider turned 90°");
    expect(await lineOf(glider, placed.translate(1, 0))).toMatch(/^Piece is destroyed; /);
    expect(await lineOf(glider, placed.translate(-90, 0))).toBeUndefined();
  });

  test("tells of an eater, of one glider and of a stream", async () => {
    const [inStream] = await placements({ pattern: GOSPER_GUN }, EATER, { area: square(36, 22, 7) });
    expect(await lineOf(GOSPER_GUN, inStream.piece)).toBe("Piece survives; glider stream eaten");
    expect(await lineOf(inStream.piece, GOSPER_GUN)).toBe("Glider stream eaten");
    expect(await lineOf(GLIDER, EATER.translate(8, 8))).toBe("Piece survives; glider eaten");
  });
});

test("reports its progress, and can be cancelled", async () => {
  const controller = new AbortController();
  const seen = [];
  const onProgress = (done, total) => {
    seen.push([done, total]);
    controller.abort(new Error("enough"));
  };
  const options = { area: square(20, 10, 60), signal: controller.signal, onProgress };
  await expect(placements({ pattern: GOSPER_GUN }, EATER, options)).rejects.toThrow("enough");
  expect(seen[0][1]).toBeGreaterThan(1000);
  expect(seen.at(-1)[0]).toBeLessThan(seen[0][1]);
});

test.each([
  [GLIDER, EATER, {}, /needs an area/],
  [GLIDER, EATER, { area: square(0, 0, 9), reach: 1 }, /no option "reach"/],
  [GLIDER, EATER, { area: square(0, 0, -9) }, /negative/],
  [GLIDER, Pattern.empty, { area: square(0, 0, 9) }, /no live cells/],
  [GLIDER, Pattern.parse("2C!"), { area: square(0, 0, 9) }, /state 3/],
  [GLIDER, EATER, { area: square(0, 0, 1e9) }, /at most 8,000/],
  [GLIDER, EATER, { area: square(0, 0, 1000) }, /at most 2,000,000 combinations/],
  [GLIDER, EATER, { area: square(1e6, 0, 9) }, /at most 8,000 cells across/],
  [Pattern.parse("5000o!"), EATER, { area: square(0, 0, 9) }, /at most 4,000 cells on the board/],
])("refuses bad question %#", async (pattern, piece, options, message) => {
  await expect(placements({ pattern }, piece, options)).rejects.toThrow(message);
});

test("refuses a board whose script has yet to paste", async () => {
  const info = { comments: ["[[ PASTET 50 PASTE 2o$2o! 9 9 ]]"] };
  const asking = placements({ pattern: GLIDER, info }, EATER, { area: square(3, 3, 9) });
  await expect(asking).rejects.toThrow(/still pasting cells at generation 50/);
});
