import * as dive from "../worker/dive-service.ts";
import type { ServiceTable } from "../worker/remote.ts";
import * as welcome from "../worker/welcome-service.ts";

/** Every service but the board's own. Each is loaded when the page first calls it, unless it is too small to be worth a request. */
export const PAGE_SERVICES: ServiceTable = {
  welcome: async () => welcome,
  files: () => import("../features/files/worker.ts"),
  dive: async () => dive,
  script: () => import("../viewer/script-service.ts"),
  follow: () => import("../features/follow/service.ts"),
  autoFit: () => import("../features/analysis/auto-fit-service.ts"),
  colours: () => import("../features/colours/service.ts"),
  markers: () => import("../features/analysis/marker-service.ts"),
  study: () => import("../features/analysis/study-service.ts"),
  origin: () => import("../features/origin/worker.ts"),
  autosave: () => import("../features/autosave/worker.ts"),
  sharing: () => import("../features/sharing/worker.ts"),
  collections: () => import("../features/collections/worker.ts"),
  library: () => import("../features/library/worker.ts"),
  selection: () => import("../features/selection/worker.ts"),
  pictures: () => import("../features/pictures/worker.ts"),
  tour: () => import("../features/tour/worker.ts"),
  scripts: () => import("../features/scripts/worker.ts"),
  rules: () => import("../features/rules/worker.ts"),
};
