export { MAX_FILE_BYTES } from "./limits.ts";
export { readPattern } from "./read.ts";
export { readRle } from "./rle.ts";
export { formatOfFileName, patternText, writePattern, type FileFormat } from "./write.ts";
