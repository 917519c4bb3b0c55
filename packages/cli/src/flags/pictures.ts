import { Option, type Command } from "commander";
import { COLOUR_BY, parseFraction, parseStep, THEME_NAMES } from "@farlife/engine";
import { Failure } from "../failure.ts";
import { cellOption } from "./follow.ts";
import { numberOption } from "./numbers.ts";

function fractionOption(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.argParser((text) => {
    if (Number.isFinite(parseFraction(text))) return parseFraction(text);
    throw new Failure(`${option.long} must be a number such as 30 or 12.5, not ${text}`);
  });
}

function stepOption(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.argParser((text) => parseStep(text, option.long!));
}

export function addOutputOptions(command: Command): Command {
  return command
    .option(
      "-o, --output <FILE>",
      "write .rle, .cells, .txt, .lif, .mc (each also .gz), .png, .svg, .gif, .mp4 or .webm; - prints RLE",
    )
    .optionsGroup("Options for a picture or a film:")
    .addOption(new Option("--area <AREA>", "core leaves out escaped ships").choices(["pattern", "core"]))
    .option("--size <WxH>", "exactly this many pixels, with the area fitted at any scale")
    .addOption(numberOption("--cell-size <N>", "pixels along a cell's side", 1))
    .addOption(numberOption("--max-size <PIXELS>", "scale down until the longer side fits", 1))
    .addOption(numberOption("--margin <CELLS>", "empty cells around the area", 0))
    .addOption(new Option("--theme <NAME>", "the colours").choices(THEME_NAMES))
    .addOption(new Option("--colour-by <WHAT>", "colour the live cells").choices(COLOUR_BY))
    .option("--heatmap", "colour dead cells by how lately they lived")
    .option("--grid", "draw lines between cells")
    .option("--transparent", "leave the background clear")
    .option("--caption <TEXT>", "words along the foot")
    .option("--mark-objects", "in a still, ring and name what is too small to see")
    .addOption(cellOption("--follow <X,Y>", "keep the signal of the ship at this cell in the middle"))
    .option("--route", "draw the way that the followed signal has come")
    .option("--script", "take the camera, timing and captions from the file's [[ ]] script")
    .optionsGroup("Options for a film (.gif, .mp4 or .webm):")
    .addOption(
      numberOption("--frames <N>", "its length (default: one period for a GIF, 10 seconds for a video)", 1),
    )
    .addOption(fractionOption("--seconds <N>", "its length in seconds"))
    .addOption(fractionOption("--fps <N>", "frames a second (default: 30 for a video)"))
    .addOption(stepOption("--step <N>", "generations a frame, such as 1000 or 1/4 (default: 1)"))
    .addOption(stepOption("--end-step <N>", "ease the step to this by the last frame"))
    .addOption(
      new Option("--camera <HOW>", "stay on the area, or keep it all in view").choices(["stay", "fit"]),
    )
    .addOption(cellOption("--zoom-out <X,Y>", "zoom out from this cell until the whole area shows"));
}
