/** Loaded only for a pattern that has a viewer script. */
export { viewerScriptOf } from "@farlife/engine";
export { showScriptMarks } from "../viewer/marks.ts";
