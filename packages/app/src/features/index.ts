import type { App } from "../app/app.ts";
import { installAnalysis } from "./analysis/index.ts";
import { installAutosave } from "./autosave/index.ts";
import { installBin } from "./bin/index.ts";
import { installColours } from "./colours/index.ts";
import { installDescription } from "./description/index.ts";
import { installFiles } from "./files/index.ts";
import { installFollowing } from "./follow/index.ts";
import { installLibrary } from "./library/index.ts";
import { installOrigin } from "./origin/index.ts";
import { installPictures } from "./pictures/index.ts";
import { installScripts } from "./scripts/index.ts";
import { installSearch } from "./search/index.ts";
import { installSelection } from "./selection/index.ts";
import { installRules } from "./rules/index.ts";
import { installSharing } from "./sharing/index.ts";
import { installViewerScripts } from "./viewer-script/index.ts";
import { installTour } from "./tour/index.ts";

/** Each feature adds its commands, tools and panels. Where two share a key, the later one is asked first. */
export const FEATURES: readonly ((app: App) => void)[] = [
  installAnalysis,
  installFollowing,
  installColours,
  installOrigin,
  installLibrary,
  installSelection,
  installPictures,
  installAutosave,
  installRules,
  installSearch,
  installScripts,
  installBin,
  installSharing,
  installDescription,
  installFiles,
  installViewerScripts,
  installTour,
];
