import { makeLink, patternText } from "@farlife/engine";
import type { Session } from "../worker/session.ts";

/** The present board, to take elsewhere. */
export interface ShareService {
  text(): string;
  link(base: string): Promise<string>;
}

export const createService = ({ universe }: Session): ShareService => ({
  text: () => patternText(universe.scene),
  link: (base) => makeLink(universe.scene, { base }),
});

declare module "../worker/remote.ts" {
  interface Services {
    share: ShareService;
  }
}
