/** The part of opentype.js that we use. */
declare module "opentype.js/dist/opentype.mjs" {
  export interface Glyph {
    readonly advanceWidth: number;
    /** In the font's units, with y upwards. A TrueType outline has no curves but these quadratic ones. */
    readonly path: {
      readonly commands: readonly {
        type: "M" | "L" | "Q" | "Z";
        x: number;
        y: number;
        x1: number;
        y1: number;
      }[];
    };
  }
  export function parse(file: ArrayBufferLike): {
    readonly unitsPerEm: number;
    hasChar(letter: string): boolean;
    charToGlyph(letter: string): Glyph;
    getKerningValue(left: Glyph, right: Glyph): number;
  };
}

/** The bundler gives the file as a `data:` address. */
declare module "*.woff?inline" {
  const address: string;
  export default address;
}
