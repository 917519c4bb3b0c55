import { resolvePattern } from "@farlife/engine";
import type { TaskId } from "../common/messages.ts";
import type { Session } from "../worker/session.ts";

export interface SourceService {
  /** Opens a file's bytes, or a name, an apgcode or a pattern's text. Returns the warnings. */
  open(task: TaskId, input: Uint8Array | string, rule?: string): Promise<string[]>;
}

export const createService = (session: Session): SourceService => ({
  async open(task, input, rule) {
    const { scene, warnings } = await resolvePattern(input, { rule });
    session.task(task).signal.throwIfAborted();
    session.open(scene);
    session.universe.forgetHistory();
    return warnings;
  },
});

declare module "../worker/remote.ts" {
  interface Services {
    source: SourceService;
  }
}
