/** What an open board does not need while it goes a few generations at a time, so that a small viewer loads less. */
export { CyclingStepper, RingedStepper } from "./bounded.ts";
export { Chooser } from "./chooser.ts";
