import { FarlifeError } from "@farlife/engine";

/** A worker that could not load never answers, so a call to it is raced with this. */
export const failureOf = (worker: Worker): Promise<never> =>
  new Promise((_, reject) =>
    worker.addEventListener("error", () =>
      reject(new FarlifeError("unsupported", "the search could not run; reload to try again")),
    ),
  );
