#!/usr/bin/env node
import { exitWith, failureTo } from "./failure.ts";
import { createProgram } from "./program.ts";

process.on("uncaughtException", exitWith);
// A reader that has seen enough, such as `head`, is no fault of ours.
process.stdout.on("error", (error: NodeJS.ErrnoException) =>
  error.code === "EPIPE" ? process.exit() : exitWith(failureTo("write to standard output", error)),
);
process.stderr.on("error", () => {});

createProgram()
  .then((program) => program.parseAsync())
  // Once the output has drained, nothing is worth waiting for: not helper threads, nor the compiler's.
  .then(() => process.stdout.write("", (error) => error ?? process.exit()))
  .catch(exitWith);
