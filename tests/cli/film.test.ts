import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { decodeVideo, HAS_FFMPEG, middleOfInk } from "../video.ts";
import { expectRefusal, farlife, GLIDER, scratchFolder, start } from "./harness.ts";

test("without ffmpeg, a video is refused before the run, with the way to get it", async () => {
  const result = await farlife("run -s acorn -g 2^4000 --algorithm cells -o a.mp4", {
    cwd: scratchFolder(),
    env: { PATH: "" },
  });
  expectRefusal(result, /needs ffmpeg.*apt install ffmpeg/);
});

test.each([
  ["--size 99999x2 -o a.png", /over the limit of 16,384/],
  ["--step 1/0 -o a.gif", /--step must be/],
  ["--fps fast -o a.gif", /--fps must be/],
  ["--zoom-out 3 -o a.gif", /--zoom-out/],
  ["--colour-by age -o a.rle", /--colour-by needs a picture/],
])("%s is refused before the run", async (flags, cause) => {
  expectRefusal(
    await farlife(`run -s acorn -g 2^4000 --algorithm cells ${flags}`, { cwd: scratchFolder() }),
    cause,
  );
});

describe.skipIf(!HAS_FFMPEG)("a video", () => {
  test.each([
    ["mp4", 160, 90],
    ["webm", 161, 91],
  ])(
    "as %s has its size, its frames, and the followed ship in the middle of the last",
    async (format, width, height) => {
      const cwd = scratchFolder();
      const flags = `-g 40 --follow 1,0 --size ${width}x${height} --cell-size 6 --step 1001 --frames 12 --fps 24`;
      const { stderr } = await farlife(`run - ${flags} -o a.${format}`, { cwd, input: GLIDER });
      const video = decodeVideo(readFileSync(join(cwd, `a.${format}`)));
      expect([stderr, video]).toMatchObject(["", { width, height, frames: 12, rate: "24/1" }]);
      const { x, y, pixels } = middleOfInk(video);
      expect(Math.hypot(x - width / 2, y - height / 2)).toBeLessThan(6);
      expect(Math.abs(pixels - 5 * 36)).toBeLessThan(12);
    },
  );

  test("that is interrupted leaves the old file, and nothing else", async () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, "a.mp4"), "old");
    const { child, finished } = start("run -s glider --size 64x64 --frames 100000 -o a.mp4", {
      cwd,
      env: { ...process.env, TMPDIR: cwd },
    });
    await expect.poll(() => readdirSync(cwd).length, { timeout: 60_000 }).toBe(3);
    child.kill("SIGINT");
    expectRefusal(await finished, /interrupted/);
    expect([readdirSync(cwd), readFileSync(join(cwd, "a.mp4"), "utf8")]).toEqual([["a.mp4"], "old"]);
  });
});
