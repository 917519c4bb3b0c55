/**
 * No browser tells a worker how much memory it uses, or lets a page limit that. The quick way to take gigabytes is to
 * make large arrays, so those are counted. This catches a slip, and is no part of the sandbox.
 */
import { FarlifeError } from "@farlife/engine";
import { LIMITS } from "../messages.ts";

/** Counting smaller arrays would stop an ordinary loop, since no freeing is reported until a script next waits. */
const LEAST_COUNTED_BYTES = 2 ** 18;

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

/** Constructors that count, by name. Only the script's own code gets them, so the library's is no slower. */
export function meteredArrays(): Record<string, unknown> {
  let held = 0;
  const freed = new FinalizationRegistry<number>((bytes) => (held -= bytes));
  const metered = ([name, size]: [string, number]): [string, unknown] => {
    const construct = (target: new () => object, args: unknown[]): object => {
      const bytes = args.length === 1 && typeof args[0] === "number" ? args[0] * size : 0;
      if (!(bytes >= LEAST_COUNTED_BYTES)) return Reflect.construct(target, args);
      if (held + bytes > LIMITS.arrayBytes)
        throw new FarlifeError(
          "memory",
          `the script asked for over ${LIMITS.arrayBytes / 2 ** 30} GiB of arrays`,
        );
      const array = Reflect.construct(target, args);
      held += bytes;
      freed.register(array, bytes);
      return array;
    };
    const proxy: object = new Proxy(Reflect.get(globalThis, name), {
      construct: (target, args, subclass) =>
        subclass === proxy ? construct(target, args) : Reflect.construct(target, args, subclass),
      apply: (target, _, args) => construct(target, args),
    });
    return [name, proxy];
  };
  return Object.fromEntries(Object.entries(BYTES_OF_ELEMENT).map(metered));
}
