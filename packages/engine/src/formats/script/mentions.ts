import type { PatternInfo } from "../../scene/scene.ts";

/** A quick look, so that the code that reads scripts is loaded only for a pattern that may have one. */
export const mayHaveScript = (info?: PatternInfo): boolean =>
  !!info?.comments?.some((line) => line.includes("[["));

/** As `mayHaveScript`, for a script that changes cells while the pattern runs. */
export const mayPaste = (info?: PatternInfo): boolean =>
  mayHaveScript(info) && info!.comments!.some((line) => /(?<!COLOU?R )\b(?:PASTE|KILLGLIDERS)\b/.test(line));
