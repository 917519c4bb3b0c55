/** A module of its own, so that the readers of every format load only when a link is opened. */
import { readLink, type OpenedLink } from "@farlife/engine";
import { keptRuleFile } from "../../storage/rule-files.ts";

export const readOwnLink = (fragment: string): Promise<OpenedLink> =>
  readLink(fragment, { rules: (name) => keptRuleFile(name) });
