#!/usr/bin/env node
import { exitWith, failureTo } from "./failure.ts";
import { collectGarbage } from "./garbage.ts";
import { createProgram } from "./program.ts";

process.on("uncaughtException", exitWith);
// On exit, Node 20 waits for V8's background compiler, which may itself be waiting for this thread to collect
// garbage. A small heap with large buffers invites that, and the process would then hang for ever.
process.on("exit", collectGarbage);
// A reader that has seen enough, such as `head`, is no fault of ours.
process.stdout.on("error", (error: NodeJS.ErrnoException) =>
  error.code === "EPIPE" ? process.exit() : exitWith(failureTo("write to standard output", error)),
);
process.stderr.on("error", () => {});

createProgram()
  .then((program) => program.parseAsync())
  // Once the output has drained, exit outright: an idle exit waits for the compiler before the hook above runs.
  .then(() => process.stdout.write("", (error) => error ?? process.exit()))
  .catch(exitWith);
