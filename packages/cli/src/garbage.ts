import { runInNewContext } from "node:vm";

/** V8 has no collection in mind while less than this is in use. */
const SLACK_BYTES = 32 * 2 ** 20;

export function collectGarbage(): void {
  process.getBuiltinModule("node:v8").setFlagsFromString("--expose-gc");
  (runInNewContext("gc") as () => void)();
}

/**
 * On exit, Node 20 waits for V8's background compiler, which may itself be waiting for this thread to collect
 * garbage. A small heap with large buffers invites that, and the process would then hang for ever.
 */
export function collectGarbageIfDue(): void {
  const { heapUsed, external } = process.memoryUsage();
  if (heapUsed + external >= SLACK_BYTES) collectGarbage();
}
