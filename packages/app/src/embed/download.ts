import { FarlifeError } from "@farlife/engine";

/** The file that an element's `src` names. */
export async function download(src: string, signal: AbortSignal): Promise<Uint8Array> {
  const refuse = (why: string): FarlifeError => new FarlifeError("input", `could not fetch ${src}: ${why}`);
  try {
    const response = await fetch(src, { signal });
    if (response.ok) return new Uint8Array(await response.arrayBuffer());
    throw refuse(`the server answered ${response.status}`);
  } catch (error) {
    throw error instanceof TypeError
      ? refuse("its server cannot be reached, or does not share it with this page")
      : error;
  }
}
