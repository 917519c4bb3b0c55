import type { Command } from "commander";
import { DEFAULT_MAX_GENERATIONS } from "@farlife/engine";
import { countOption } from "./numbers.ts";

export function addAnalysisOptions(command: Command): Command {
  const limit = `give up after N generations (default: ${DEFAULT_MAX_GENERATIONS})`;
  return command
    .addOption(countOption("--max-generations <N>", limit))
    .option("--json", "print the result as one JSON object");
}

export const addCensusOptions = (command: Command): Command =>
  addAnalysisOptions(command).option("--positions", "also say where each object is");
