/** Compiles the kernels that the build made from assembly/. */
import { toUint8Array } from "js-base64";
import { FarlifeError } from "../../base/errors.ts";

/** What each module in kernel-bytes/ exports. scripts/build-kernels.js writes them. */
export interface KernelBytes {
  readonly isShared: boolean;
  readonly base64: string;
}

const compiled = new Map<KernelBytes, WebAssembly.Module>();

/** Compiled when first wanted. The modules are so small that waiting for another thread would take longer. */
export function moduleOf(kernel: KernelBytes): WebAssembly.Module {
  if (!compiled.has(kernel)) {
    try {
      compiled.set(kernel, new WebAssembly.Module(toUint8Array(kernel.base64) as BufferSource));
    } catch {
      throw new FarlifeError(
        "unsupported",
        "Farlife needs WebAssembly SIMD, which is missing or switched off here",
      );
    }
  }
  return compiled.get(kernel)!;
}
