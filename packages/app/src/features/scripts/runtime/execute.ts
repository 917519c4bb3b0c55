/** Runs a script's text in this worker, and finds the line of whatever it throws. */
import type { ScriptFailure } from "../messages.ts";
import { compile, SourceError, type Hooks } from "./compile.ts";
import { describe } from "./describe.ts";
import { MemoryGuard } from "./memory-guard.ts";

declare function importScripts(url: string): void;

/** An error from deep in the library must still have the script's own line in its stack. */
const STACK_DEPTH = 100;

/** What stacks call the script. WebKit gives its address instead, which ends the same, and gives no lines for `eval`. */
const SOURCE_NAME = "farlife-script";

const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

export class Execution implements Hooks {
  readonly library: object;
  readonly #onFailure: (failure: ScriptFailure) => void;
  readonly #thrownAt = new Map<unknown, number>();
  #awaited = 0;

  constructor(library: object, onFailure: (failure: ScriptFailure) => void) {
    this.library = library;
    this.#onFailure = onFailure;
  }

  /**
   * The script sees the fields of `names` as globals. It ends once nothing is awaited, so it may call an async function
   * of its own without `await`.
   */
  async run(source: string, names: object): Promise<void> {
    Object.assign(Error, { stackTraceLimit: STACK_DEPTH });
    const script = compile(source, this.library);
    const text = `self.compiledScript = ({ ${Object.keys(names).join(", ")} }) => ${script};\n//# sourceURL=${SOURCE_NAME}`;
    importScripts(`data:text/javascript;charset=utf-8,${encodeURIComponent(text)}`);
    await Reflect.get(self, "compiledScript")(names)(this);
    do await nextTask();
    while (this.#awaited > 0);
    // If such a function has just failed, the browser tells of that in a task that may be behind the last timer.
    await nextTask();
  }

  guardFor(loops: number): MemoryGuard {
    return new MemoryGuard(loops, (error) => this.fail(error));
  }

  async awaits(line: number, value: unknown): Promise<unknown> {
    this.#awaited++;
    try {
      return await value;
    } catch (error) {
      throw this.throws(line, error);
    } finally {
      this.#awaited--;
    }
  }

  /** Only the latest thing thrown is remembered, with the first line that it passed. */
  throws(line: number, value: unknown): unknown {
    if (this.#thrownAt.has(value) && value instanceof Error) return value;
    this.#thrownAt.clear();
    this.#thrownAt.set(value, line);
    return value;
  }

  fail(error: unknown): void {
    this.#onFailure({ type: "failed", message: messageOf(error), line: this.#lineOf(error) });
  }

  #lineOf(error: unknown): number | null {
    if (error instanceof SourceError) return error.line;
    const frame = error instanceof Error ? error.stack?.split(`${SOURCE_NAME}:`)[1] : undefined;
    return parseInt(frame ?? "") || (this.#thrownAt.get(error) ?? null);
  }
}

function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return describe(error);
  const { name, message } = error;
  // The commonest slip, for which each browser has words of its own.
  const hint = name === "TypeError" && /BigInt/.test(message) ? BIGINT_HINT : "";
  return name === "FarlifeError" || name === "Error" ? message : `${name}: ${message}${hint}`;
}

const BIGINT_HINT = "\nCoordinates and counts are bigints: write x + 1n, or Number(x) + 1.";
