/** The worker's end of links and embed codes. It is loaded when one is first read or made. */
import { encodeLink, patternText, readLink, type OpenedLink } from "@farlife/engine";
import { sentence } from "../../common/errors.ts";
import type { Session } from "../../worker/session.ts";
import { presentView } from "./view.ts";

/** A longer pattern belongs in a file of its own, for the element's `src`. */
const LONGEST_EMBEDDED = 500_000;

export async function read(fragment: string): Promise<OpenedLink> {
  const link = await readLink(fragment);
  return { ...link, warnings: link.warnings.map(sentence) };
}

export const fragmentOf = (session: Session): string | null =>
  encodeLink({ scene: session.universe.scene, view: presentView(session) });

export function embedTextOf({ universe: { scene } }: Session): string | null {
  const text =
    scene.pattern.byteLength > 8 * LONGEST_EMBEDDED ? null : patternText(scene, { position: false });
  return text && text.length <= LONGEST_EMBEDDED ? text : null;
}
