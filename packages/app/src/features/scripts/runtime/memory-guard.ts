/**
 * Stops a script that hoards memory. No browser measures or limits a worker's memory for us, and most would let it take
 * the tab down. So each loop of a script is compiled to have its variables weighed now and then, and no one array may
 * be huge. This catches slips, and is no part of the sandbox.
 */
import { FarlifeError } from "@farlife/engine";
import { LIMITS } from "../messages.ts";
import { weigh } from "./weigh.ts";

/** Between weighings there is at least this long, and this many times as long as the last one took. */
const REST = { leastMs: 100, share: 20 };
/** A quick estimate that passes the limit is confirmed by a careful one. */
const EFFORT = { quick: 2000, careful: 2_000_000 };
/** A loop whose turns are quick reads the clock only once in this many. */
const MOST_TURNS_UNTIMED = 1000;

const BYTES_OF_ELEMENT = {
  Array: 8,
  ArrayBuffer: 1,
  Int8Array: 1,
  Uint8Array: 1,
  Uint8ClampedArray: 1,
  Int16Array: 2,
  Uint16Array: 2,
  Int32Array: 4,
  Uint32Array: 4,
  Float32Array: 4,
  Float64Array: 8,
  BigInt64Array: 8,
  BigUint64Array: 8,
};

const tooGreedy = (): FarlifeError =>
  new FarlifeError(
    "memory",
    `The script was stopped because it needs over ${LIMITS.memoryBytes / 2 ** 30} GiB of memory.`,
  );

/** Constructors that refuse a huge length, by name. Only the script's own code gets them. */
export function limitedArrays(): Record<string, unknown> {
  const limited = ([name, size]: [string, number]): [string, unknown] => {
    const checked = (args: unknown[]): unknown[] => {
      const [length] = args;
      if (args.length === 1 && typeof length === "number" && length * size > LIMITS.memoryBytes)
        throw tooGreedy();
      return args;
    };
    const proxy: object = new Proxy(Reflect.get(globalThis, name), {
      construct: (target, args, subclass) =>
        Reflect.construct(target, checked(args), subclass === proxy ? target : subclass),
      apply: (target, self, args) => Reflect.apply(target, self, checked(args)),
    });
    return [name, proxy];
  };
  return Object.fromEntries(Object.entries(BYTES_OF_ELEMENT).map(limited));
}

/** What a compiled loop calls: see `loopCheck` in compile.ts. */
export class MemoryGuard {
  /** For each loop, how many more turns it makes before it calls `isDue`. */
  readonly turnsLeft: Int32Array;
  /** The values to be weighed next. */
  readonly held: unknown[] = [];
  readonly #strides: Int32Array;
  readonly #timedAt: Float64Array;
  readonly #stop: (error: Error) => void;
  #dueAt = 0;

  /** `stop` must end the run, since the script could catch an error. */
  constructor(loops: number, stop: (error: Error) => void) {
    this.turnsLeft = new Int32Array(loops);
    this.#strides = new Int32Array(loops);
    this.#timedAt = new Float64Array(loops);
    this.#stop = stop;
  }

  isDue(loop: number): boolean {
    const now = performance.now();
    const isQuick = now - this.#timedAt[loop] < 2;
    this.#strides[loop] = isQuick ? Math.min(2 * this.#strides[loop] + 1, MOST_TURNS_UNTIMED) : 0;
    this.turnsLeft[loop] = this.#strides[loop];
    this.#timedAt[loop] = now;
    return now >= this.#dueAt;
  }

  weighHeld(): void {
    const began = performance.now();
    const held = this.held.splice(0);
    if (weigh(held, EFFORT.quick) > LIMITS.memoryBytes && weigh(held, EFFORT.careful) > LIMITS.memoryBytes) {
      const error = tooGreedy();
      this.#stop(error);
      throw error;
    }
    const now = performance.now();
    this.#dueAt = now + Math.max(REST.leastMs, REST.share * (now - began));
  }
}
