import { Option, type Command } from "commander";
import { ALGORITHMS, DEFAULT_MAX_MEMORY_MIB } from "@farlife/engine";
import { countOption, numberOption } from "./numbers.ts";

export function addRunOptions(command: Command): Command {
  return command
    .addOption(
      countOption("-g, --generations <N>", "how far to advance, as in 1000, 1e6, 2^20 or 2**20 (default: 0)"),
    )
    .addOption(new Option("--algorithm <NAME>", "the stepper").choices(ALGORITHMS).default("auto"))
    .addOption(numberOption("--threads <N>", "threads that step the board (default: one a core)", 1))
    .addOption(
      numberOption("--max-memory <MiB>", `the memory ceiling (default: ${DEFAULT_MAX_MEMORY_MIB})`, 1),
    )
    .option("--json", "print the result as one JSON object");
}
