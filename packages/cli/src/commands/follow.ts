import { describeHeading, describeSpeed, follow, type Cell } from "@farlife/engine";
import { openBoard, type BoardOptions } from "../board.ts";
import { throughGenerations } from "../long-work.ts";
import { print, printJson, printTable } from "../terminal.ts";

interface FollowOptions extends BoardOptions {
  readonly at: Cell;
  readonly generations?: bigint;
  readonly json?: boolean;
}

export async function printRoute(file: string | undefined, options: FollowOptions): Promise<void> {
  const { scene, seed } = await openBoard(file, options);
  const { at, generations = 0n } = options;
  const span = { from: scene.generation, to: scene.generation + generations };
  const followed = await throughGenerations(span, (controls) =>
    follow(scene, { at, generations, ...controls }),
  );
  if (options.json) return printJson({ ...followed, seed });

  const { generation, box, endedAt, ending, loop, legs } = followed;
  const { grid } = scene.rule;
  const move = loop && (loop.dx !== 0n || loop.dy !== 0n) ? `, moving by (${loop.dx}, ${loop.dy})` : "";
  printTable([
    ["generation", generation],
    ["box", box && `${box.width}x${box.height} at (${box.x}, ${box.y})`],
    ["ended", ending && `at generation ${endedAt}: it ${ending}`],
    ["loop", loop && `period ${loop.period}${move}, from generation ${loop.from}`],
    ["seed", seed],
  ]);
  print("\n");
  // A table that a person reads needs each leg of a loop only once.
  const shown = loop ? legs.filter(({ from }) => from < loop.from + loop.period) : legs;
  printTable([
    ["from", "to", "signal", "heading", "speed"],
    ...shown.map((leg) => [
      String(leg.from),
      String(leg.to),
      `${leg.gap ? "gap for a " : ""}${leg.name ?? leg.apgcode}`,
      describeHeading(leg, grid),
      describeSpeed(leg, grid),
    ]),
  ]);
}
