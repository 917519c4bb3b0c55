/** The library's groups, other than collections. */
import { libraryScene, loadLibrary, type LibraryPattern } from "@farlife/engine";
import { counted } from "../../common/numbers.ts";
import { moveToBin } from "../../storage/bin.ts";
import { deletionOfRule, listRuleFiles } from "../../storage/rule-files.ts";
import { once } from "../../common/once.ts";
import { thumbnailOf } from "../../worker/thumbnail.ts";
import type { Entry, Group } from "./entry.ts";
import { describeClaim } from "./facts.ts";
import { deleteSaved, listSaved, loadSaved } from "./saved.ts";

function builtInEntry({ id, name, note, discoverer, aliases, rule, claim, input }: LibraryPattern): Entry {
  return {
    id,
    name,
    aliases,
    facts: describeClaim(claim) + (rule ? ` · ${rule}` : ""),
    author: discoverer,
    comments: note,
    thumbnail: once(() => libraryScene(id).then((scene) => thumbnailOf(scene.pattern, scene.rule))),
    load: async ({ asStamp }) => ({ scene: await libraryScene(asStamp && input ? `bare-${id}` : id) }),
  };
}

export async function builtInGroups(): Promise<Group[]> {
  return (await loadLibrary()).map(({ title, patterns }) => ({
    id: title,
    title,
    kind: "built in",
    about: patterns.some(({ input }) => input)
      ? "Open a part to see it at work, or stamp it to get the part alone."
      : undefined,
    entries: patterns.map(builtInEntry),
  }));
}

export async function savedGroup(): Promise<Group> {
  const entries = (await listSaved()).map((saved): Entry => {
    const { id, name } = saved;
    const actions = {
      load: async () => ({ scene: await loadSaved(id) }),
      remove: () => deleteSaved(id),
    } satisfies Partial<Entry>;
    if ("problem" in saved) return { id, name, facts: saved.problem, ...actions };
    const { population, rule, author, comments, thumbnail } = saved;
    const facts = `${counted(population, "cell")} · ${rule}`;
    return { id, name, facts, author, comments, thumbnail: async () => thumbnail, ...actions };
  });
  return { id: "saved", title: "My patterns", kind: "saved", entries };
}

export async function rulesGroup(): Promise<Group> {
  const entries = (await listRuleFiles()).map((rule) => ({
    id: `rule ${rule.id}`,
    name: rule.name,
    facts: "rule file",
    remove: () => moveToBin(deletionOfRule(rule)),
  }));
  return { id: "rules", title: "My rule files", kind: "rules", entries };
}
