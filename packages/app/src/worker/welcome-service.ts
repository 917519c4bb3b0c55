import { libraryScene } from "@farlife/engine";
import type { Session } from "./session.ts";

/** A first visitor's board. It is apart from the files, whose readers and writers would add to the first load. */
export const createService = (session: Session): { open(): Promise<void> } => ({
  open: async () => session.open(await libraryScene("glider-gun")),
});

declare module "./remote.ts" {
  interface Services {
    welcome: ReturnType<typeof createService>;
  }
}
