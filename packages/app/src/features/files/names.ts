/** What a file is likely to be, by its name. Whether it opens is still decided by what is in it. */

export const isRuleFile = (name: string): boolean => /\.(rule|table|tree)$/i.test(name);

export const isZip = (name: string): boolean => /\.zip$/i.test(name);

export const isPatternFile = (name: string): boolean => /\.(rle|mc|mcl|life?|l|cells)(\.gz)?$/i.test(name);

/** Pictures, plain text and files with no extension are patterns less often. */
export const mayBePatternFile = (name: string): boolean =>
  isPatternFile(name) || isZip(name) || /(\.(txt|png|gz)|(^|\/)[^./]+)$/i.test(name);

/** A file's name without its folders and its extension. */
export const stemOf = (path: string): string =>
  path.slice(path.lastIndexOf("/") + 1).replace(/(\.\w+)?(\.gz)?$/i, "");
