export { MAX_FILE_BYTES } from "./text/limits.ts";
export { readPattern, type ReadOptions, type ReadResult } from "./read.ts";
export { viewerScriptOf, type ScriptColours, type ViewerScript } from "./script/viewer-script.ts";
export { readRuleFile, splitOffRuleFiles } from "./text/sniff/rule-files.ts";
export { formatOfFileName, patternText, writePattern } from "./write.ts";
export type { FileFormat } from "./file-format.ts";
export { listZip } from "./unpack.ts";
export { fillCodes, type TextFacts } from "./script/values.ts";
export { mayHaveScript } from "./script/mentions.ts";
