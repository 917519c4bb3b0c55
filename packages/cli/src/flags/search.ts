import type { Command } from "commander";
import { rulesOption } from "./board.ts";
import { numberOption } from "./numbers.ts";

export function addResultOptions(command: Command): Command {
  return command
    .option("-o, --output <FILE>", "write the result as JSON, which merge reads")
    .option("--json", "print the result as one JSON object");
}

export function addSearchOptions(command: Command): Command {
  command
    .option("--rule <RULE>", "the rule to search (default: B3/S23)")
    .addOption(rulesOption())
    .option("--seed <TEXT>", "soup I is made from TEXT followed by I (default: random)")
    .addOption(numberOption("--from <I>", "the first soup (default: 0)", 0))
    .addOption(numberOption("--soups <N>", "how many to run (default: until Ctrl+C)", 1))
    .option("--symmetry <NAME>", "one of Catagolue's, from C1 (the default) to D8_4")
    .addOption(numberOption("--threads <N>", "threads that run soups (default: one a core)", 1));
  return addResultOptions(command);
}
