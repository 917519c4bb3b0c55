import { FarlifeError } from "./errors.ts";
import { quote, showValue } from "./text.ts";

/** The `typeof` of each option, or "any" for one that is checked where it is used. */
export type OptionTypes<Options> = {
  readonly [Key in keyof Options]-?: "boolean" | "function" | "number" | "string" | "signal" | "any";
};

/** Refuses options that the function `what` does not have, or of the wrong type. Null leaves an option unset. */
export function checkOptions<Options extends object>(
  options: Options,
  types: OptionTypes<Options>,
  what: string,
): Options {
  if (Object.prototype.toString.call(options) !== "[object Object]")
    throw new FarlifeError(
      "input",
      `the options of ${what} must be a plain object, not ${showValue(options)}`,
    );
  for (const [key, value] of Object.entries(options)) {
    if (!Object.hasOwn(types, key))
      throw new FarlifeError(
        "input",
        `${what} has no option ${quote(key)}; it takes ${Object.keys(types).join(", ")}`,
      );
    const type = types[key as keyof Options];
    if (type === "any" || value === undefined || value === null) continue;
    if (type === "signal" ? typeof value.throwIfAborted === "function" : typeof value === type) continue;
    const wanted = type === "signal" ? "an AbortSignal" : `a ${type}`;
    throw new FarlifeError(
      "input",
      `the option ${key} of ${what} must be ${wanted}, not ${showValue(value)}`,
    );
  }
  return options;
}

/** Whether a function was given to an array's `map`, which passes each item with its index and the array. */
const isCalledByMap = (given: IArguments): boolean =>
  given.length === 3 && Array.isArray(given[2]) && typeof given[1] === "number";

/** Refuses a call of `what` with more than `most` arguments, since the rest would be ignored. */
export function checkArguments(given: IArguments, most: number, what: string): void {
  if (given.length <= most || given[most] === undefined || isCalledByMap(given)) return;
  const allowed = most === 0 ? "no arguments" : `at most ${most} argument${most === 1 ? "" : "s"}`;
  throw new FarlifeError("input", `${what} takes ${allowed}, but was given ${given.length}`);
}

/** The checked options of a function that is called as `what(subject, options)`, or by `map` with no options. */
export function checkCall<Options extends object>(
  given: IArguments,
  options: Options,
  types: OptionTypes<Options>,
  what: string,
): Partial<Options> {
  checkArguments(given, 2, what);
  return isCalledByMap(given) ? {} : checkOptions(options, types, what);
}
