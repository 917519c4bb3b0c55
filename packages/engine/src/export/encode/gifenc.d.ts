/** The part of gifenc that we use. Its package's main file is CommonJS, whose names Node cannot import. */
declare module "gifenc/dist/gifenc.esm.js" {
  interface FrameOptions {
    first: boolean;
    palette?: readonly (readonly number[])[];
    /** Milliseconds. */
    delay: number;
    transparent: boolean;
    transparentIndex: number;
  }
  export function GIFEncoder(options: { auto: false }): {
    writeHeader(): void;
    /** Forgets the bytes so far. */
    reset(): void;
    writeFrame(indexes: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
