import { encodeLink, patternText, type StoredView } from "@farlife/engine";
import type { Session } from "../../worker/session.ts";
import { presentView } from "../autosave/view.ts";

/** A longer pattern belongs in a file of its own, for the element's `src`. */
const LONGEST_EMBEDDED = 500_000;

/** Both give null if the board is too large. */
export interface SharingService {
  /** The fragment of a link to the board and its view. */
  link(): string | null;
  /** The board as the text of an element, and where in it the followed ship is. */
  embedded(): { text: string; follow: StoredView["follow"] } | null;
}

export const createService = (session: Session): SharingService => ({
  link: () => encodeLink({ scene: session.universe.scene, view: presentView(session) }),

  embedded() {
    const { scene } = session.universe;
    if (scene.pattern.byteLength > 8 * LONGEST_EMBEDDED) return null;
    // The cells keep their place, since labels and the followed ship are given by it.
    const text = patternText(scene, { position: true });
    return text.length <= LONGEST_EMBEDDED ? { text, follow: presentView(session).follow } : null;
  },
});

declare module "../../worker/remote.ts" {
  interface Services {
    sharing: SharingService;
  }
}
