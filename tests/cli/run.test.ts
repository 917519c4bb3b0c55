import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { describe, expect, test } from "vitest";
import { version } from "../../package.json";
import { expectRefusal, FARLIFE, farlife, GLIDER, json, launch, scratchFolder } from "./harness.ts";

describe("farlife run", () => {
  test("prints the board as JSON", async () => {
    expect(await json("run - -g 4 --algorithm tiles", { input: GLIDER })).toEqual({
      generation: "4",
      population: "5",
      bounds: { x: "1", y: "1", width: "3", height: "3" },
      rule: "B3/S23",
      algorithm: "tiles",
      stepMs: expect.any(Number),
    });
    expect(await json("run -s diehard -g 130")).toMatchObject({ population: "0", bounds: null });
  });

  test("counts exactly, from the file's own generation", async () => {
    const input = `#CXRLE Pos=-7,0 Gen=100\n${GLIDER}`;
    expect(await json("run - -g 2^300", { input })).toMatchObject({
      generation: String(2n ** 300n + 100n),
      bounds: { x: String(2n ** 298n - 7n), y: String(2n ** 298n) },
    });
  });

  test("prints a summary for people", async () => {
    const { stdout } = await farlife("run -s acorn -g 5,206");
    expect(stdout).toMatch(/^generation +5206\npopulation +633\nbounds +2325x2497 at/);
  });

  test("-h is the height, and the other side is 64", async () => {
    expect(await json("run -h 20 --seed 1")).toMatchObject({
      rule: "B3/S23:P64,20",
      bounds: { x: "-32", y: "-10", width: "64", height: "20" },
    });
  });

  test("a board with edges keeps the file's rule, and warns of cells outside it", async () => {
    const input = "x = 10, y = 1, rule = B36/S23\n10o!";
    const { stdout, stderr } = await farlife("run - -w 8 --json", { input });
    expect(JSON.parse(stdout)).toMatchObject({ rule: "B36/S23:P8,64", population: "8" });
    expect(stderr).toMatch(/^farlife: warning: .*\b2 .*outside.*\n$/);
    expect((await farlife("run -s glider -w 2")).stderr).toMatch(/2 cells fall outside/);
  });

  test("a random start names the seed that repeats it", async () => {
    const { seed, population, bounds } = await json("run -g 20");
    expect(await json(`run -g 20 --seed ${seed}`)).toMatchObject({ population, bounds });
  });

  test("helper threads start, and give the same board", async () => {
    const spy = 'data:text/javascript,process.on("worker", () => console.error("thread"))';
    const run = (threads) => {
      const line = `run -w 1700 -h 1700 --seed 3 -g 300 --algorithm tiles --threads ${threads} -o -`;
      return launch(process.execPath, ["--import", spy, FARLIFE, ...line.split(" ")]).finished;
    };
    const [alone, helped] = await Promise.all([run(1), run(3)]);
    expect([alone.stderr, helped.stderr]).toEqual(["", "thread\nthread\n"]);
    expect(alone.stdout).toContain("Gen=300");
    expect(helped.stdout === alone.stdout).toBe(true);
  });

  test.each(["a.rle", "a.mc.gz", "a.png"])("%s reopens as the same scene", async (name) => {
    const cwd = scratchFolder();
    const { generation, population, bounds, rule } = await json(
      `run -s acorn --rule highlife -g 31 -o ${name}`,
      { cwd },
    );
    expect(await json(`run ${name}`, { cwd })).toMatchObject({ generation, population, bounds, rule });
  });

  test("a styled picture has the size asked for, and reopens as its cells", async () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, "g.rle"), GLIDER);
    const { bounds } = await json("run g.rle -g 8 --cell-size 10 --margin 2 -o g.png", { cwd });
    expect(PNG.sync.read(readFileSync(join(cwd, "g.png")))).toMatchObject({ width: 70, height: 70 });
    expect(await json("run g.png", { cwd })).toMatchObject({ generation: "8", population: "5", bounds });
  });

  test("each picture option changes the picture", async () => {
    const cwd = scratchFolder();
    const options = [
      "",
      " --heatmap",
      " --theme light",
      " --grid",
      " --transparent",
      " --area core",
      " --max-size 40",
    ];
    const pixelsWith = async (option, index) => {
      await json(`run -s glider-gun -g 200 --cell-size 4${option} -o ${index}.png`, { cwd });
      return PNG.sync.read(readFileSync(join(cwd, `${index}.png`))).data.toString("base64");
    };
    expect(new Set(await Promise.all(options.map(pixelsWith))).size).toBe(options.length);
  });

  test("writes a GIF of one period, with a heatmap", async () => {
    const cwd = scratchFolder();
    await json("run -s pulsar -g 30 --cell-size 4 --heatmap -o p.gif", { cwd });
    expect(new GifReader(readFileSync(join(cwd, "p.gif"))).numFrames()).toBe(3);
  });

  test("--invert swaps a picture's live and dead cells", async () => {
    const cwd = scratchFolder();
    await json("run -s glider -o g.png", { cwd });
    expect(await json("run g.png --invert", { cwd })).toMatchObject({ population: "4" });
  });

  test("a short run loads none of Node's slow modules", async () => {
    const script = `
      const before = new Set(process.moduleLoadList);
      process.argv = [process.execPath, "run", "-s", "glider", "-g", "4"];
      require(${JSON.stringify(FARLIFE)});
      process.on("exit", () => require("node:fs").writeSync(2, JSON.stringify(
        process.moduleLoadList.filter((name) => / (net|child_process|worker_threads|v8|crypto|zlib)$/.test(name) && !before.has(name)),
      )));`;
    const { stdout, stderr } = await launch(process.execPath, ["-e", script]).finished;
    expect(stdout).toContain("3x3 at (1, 1)");
    expect(JSON.parse(stderr)).toEqual([]);
  });
});

describe("states", () => {
  const HISTORY = "x = 3, y = 2, rule = LifeHistory\nACA$2BD!";
  const table = (next) =>
    `@RULE Own\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,${next}\n`;
  const LONE_CELL = "x = 1, y = 1, rule = Own\nA!";

  test("History keeps its states, unless a plain rule is asked for", async () => {
    const [flat, kept, bounded, walled] = await Promise.all([
      farlife("run - --rule Life --json", { input: HISTORY }),
      json("run -", { input: HISTORY }),
      json("run - -w 9", { input: HISTORY }),
      json("run -", { input: HISTORY.replace("D", "F") }),
    ]);
    expect(JSON.parse(flat.stdout)).toMatchObject({ rule: "B3/S23", population: "3" });
    expect(flat.stdout).not.toContain("states");
    expect(kept).toMatchObject({ rule: "LifeHistory", population: "3" });
    expect(kept.states).toEqual({ 1: "2", 2: "2", 3: "1", 4: "1" });
    expect(bounded).toMatchObject({ rule: "LifeHistory:P9,64", states: kept.states });
    expect(walled.states).toMatchObject({ 6: "1" });
  });

  test("a rule file is found beside the pattern, and then in each folder of --rules", async () => {
    const cwd = scratchFolder();
    for (const folder of ["beside", "rules", "broken"]) mkdirSync(join(cwd, folder));
    for (const folder of [".", "beside"]) writeFileSync(join(cwd, folder, "a.rle"), LONE_CELL);
    writeFileSync(join(cwd, "beside/Own.rule"), table(0));
    writeFileSync(join(cwd, "rules/OWN.RULE"), `\ufeff${table(2)}`, "utf16le");
    writeFileSync(join(cwd, "broken/Own.rule"), table(3));
    const [beside, inFolder, named, missing, broken] = await Promise.all([
      json("run beside/a.rle -g 1 --rules rules", { cwd }),
      json("run a.rle -g 1 --rules . --rules rules --rules beside -w 8", { cwd }),
      json("run -s block --rule Own --rules rules", { cwd }),
      farlife("run a.rle", { cwd }),
      farlife("run a.rle --rules broken", { cwd }),
    ]);
    expect([beside.states, inFolder.states, named.states]).toEqual([{}, { 2: "1" }, { 1: "4" }]);
    expectRefusal(missing, /"Own".*--rules/);
    expectRefusal(broken, /line 6/);
  });
});

describe("analysis", () => {
  test("identify", async () => {
    expect(await json("identify -", { input: GLIDER })).toMatchObject({
      type: "spaceship",
      period: 4,
      dx: 1,
      dy: 1,
      name: "glider",
      apgcode: "xq4_153",
    });
    expect(await json("identify -s acorn --max-generations 50")).toMatchObject({ type: "unknown" });
    expect((await farlife("identify -s diehard")).stdout).toContain("130");
  });

  test("census", async () => {
    const counted = await json("census -s r-pentomino");
    expect(counted).toMatchObject({ settledAt: "1103", population: "116" });
    expect(counted.objects[0]).toMatchObject({ apgcode: "xs4_33", name: "block", count: 8 });
    expect(await json("census -s acorn --max-generations 100")).toMatchObject({ settledAt: null });
    expect((await farlife("census -s r-pentomino")).stdout).toMatch(/^ +6 +glider .* xq4_153$/m);
  });
});

test("--version and --help", async () => {
  expect(await farlife("-V")).toEqual({ status: 0, stdout: `${version}\n`, stderr: "" });
  expect((await farlife("run --help")).stdout).toMatch(/--generations[^]*glider-gun/);
});
