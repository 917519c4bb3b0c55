export { MAX_FILE_BYTES } from "./limits.ts";
export { readPattern, type ReadOptions, type ReadResult } from "./read.ts";
export { readRle } from "./rle.ts";
export { formatOfFileName, patternText, writePattern, type FileFormat, type WriteResult } from "./write.ts";
