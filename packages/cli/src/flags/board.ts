import { Option, type Command } from "commander";
import { DEFAULT_SIDE } from "@farlife/engine";
import { checkRuleFolder } from "../rule-option.ts";
import { numberOption } from "./numbers.ts";

export const rulesOption = (): Option =>
  new Option("--rules <DIR>", "a folder of .rule files; may be given more than once").argParser(
    (folder, earlier: string[] = []) => [...earlier, checkRuleFolder(folder)],
  );

/** A command that starts from a board. */
export function boardCommand(
  program: Command,
  name: string,
  description: string,
  patternList: () => string,
): Command {
  return program
    .command(name, { isDefault: name === "view" })
    .description(description)
    .argument("[FILE]", "a pattern in any format, or - for standard input")
    .addHelpText("after", patternList)
    .optionsGroup("Board options:")
    .option("-s, --initial-state <NAME>", "start from a built-in pattern")
    .addOption(
      numberOption(
        "-w, --width <N>",
        `a board with dead edges, N wide and ${DEFAULT_SIDE} high unless -h is given`,
        1,
      ),
    )
    .addOption(
      numberOption(
        "-h, --height <N>",
        `a board with dead edges, N high and ${DEFAULT_SIDE} wide unless -w is given`,
        1,
      ),
    )
    .option("--rule <RULE>", "replace the rule, as in B36/S23, HighLife, 345/2/4 or B3/S23:T100,80")
    .addOption(rulesOption())
    .addOption(numberOption("--seed <N>", "make the random start repeatable", Number.MIN_SAFE_INTEGER))
    .option("--invert", "swap live and dead when reading a PNG")
    .optionsGroup("Options:");
}
