import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

/** A full collection, now. It takes a few milliseconds, since the cells are not on the JavaScript heap. */
export function collectGarbage(): void {
  setFlagsFromString("--expose-gc");
  (runInNewContext("gc") as () => void)();
}
