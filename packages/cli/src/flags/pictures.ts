import { Option, type Command } from "commander";
import { THEME_NAMES } from "@farlife/engine";
import { numberOption } from "./numbers.ts";

export function addOutputOptions(command: Command): Command {
  return command
    .option(
      "-o, --output <FILE>",
      "write .rle, .cells, .txt, .lif, .mc (each also .gz), .png or .gif; - prints RLE",
    )
    .optionsGroup("Picture options, for a .png or .gif output:")
    .addOption(numberOption("--cell-size <N>", "pixels along a cell's side", 1))
    .addOption(numberOption("--margin <CELLS>", "empty cells around the area", 0))
    .addOption(new Option("--area <AREA>", "core leaves out escaped ships").choices(["pattern", "core"]))
    .option("--grid", "draw lines between cells")
    .addOption(new Option("--theme <NAME>", "the colours").choices(THEME_NAMES))
    .option("--transparent", "leave the background clear")
    .option("--heatmap", "colour dead cells by how lately they lived")
    .addOption(numberOption("--frames <N>", "generations in a GIF (default: one period)", 1))
    .addOption(numberOption("--max-size <PIXELS>", "scale down until the longer side fits", 1));
}
