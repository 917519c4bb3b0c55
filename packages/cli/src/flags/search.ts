import type { Command } from "commander";
import { rulesOption } from "./board.ts";
import { numberOption } from "./numbers.ts";

function addResultOptions(command: Command, outputHelp: string): Command {
  return command
    .option("-o, --output <FILE>", outputHelp)
    .option("--json", "print the result as one JSON object");
}

export function addMergeOptions(command: Command): Command {
  return addResultOptions(command.addOption(rulesOption()), "write the result as JSON");
}

export function addSearchOptions(command: Command): Command {
  command
    .option("--rule <RULE>", "the rule to search (default: B3/S23)")
    .addOption(rulesOption())
    .option("--seed <TEXT>", "soup I is made from TEXT followed by I (default: random)")
    .addOption(numberOption("--from <I>", "the first soup (default: 0)", 0))
    .addOption(numberOption("--soups <N>", "how many to run (default: until Ctrl+C)", 1))
    .addOption(
      numberOption(
        "--total <N>",
        "this is one shard of N soups in all, so that merge can miss the others",
        1,
      ),
    )
    .option("--symmetry <NAME>", "one of Catagolue's, from C1 (the default) to D8_4")
    .addOption(numberOption("--threads <N>", "threads that run soups (default: one a core)", 1));
  return addResultOptions(command, "save the result as JSON every few seconds, and go on from what FILE has");
}
