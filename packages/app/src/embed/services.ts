import * as script from "../viewer/script-service.ts";
import type { ServiceTable } from "../worker/remote.ts";
import * as source from "./source-service.ts";

export const EMBED_SERVICES: ServiceTable = {
  source: async () => source,
  script: async () => script,
  share: () => import("./share-service.ts"),
  follow: () => import("../features/follow/service.ts"),
  colours: () => import("../features/colours/service.ts"),
  autoFit: () => import("../features/analysis/auto-fit-service.ts"),
};
