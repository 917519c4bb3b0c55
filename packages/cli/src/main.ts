#!/usr/bin/env node
import { collectGarbageIfDue } from "./garbage.ts";
import { createProgram } from "./program.ts";
import { exitWith } from "./terminal.ts";

process.on("uncaughtException", exitWith);
process.on("exit", collectGarbageIfDue);

createProgram()
  .then((program) => program.parseAsync())
  // Outright, because an idle exit waits for V8's compiler before the hook above runs.
  .then(() => process.exit())
  .catch(exitWith);
