export { MAX_FILE_BYTES } from "./text/limits.ts";
export { readPattern, type ReadOptions, type ReadResult } from "./read.ts";
export { viewerScriptOf, type Drift, type Label, type ViewerScript } from "./script/viewer-script.ts";
export { readRle } from "./text/read/rle.ts";
export { readRuleFile, splitOffRuleFiles } from "./text/sniff/rule-files.ts";
export { formatOfFileName, patternText, writePattern } from "./write.ts";
export type { FileFormat } from "./file-format.ts";
export { listZip } from "./unpack.ts";
