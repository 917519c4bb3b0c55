/** The scripts that come with Farlife. Each file opens with two comments: its name, and what it does. */
import type { ScriptText } from "./draft.ts";

const FILES = import.meta.glob<string>("./examples/*.js", { query: "?raw", import: "default", eager: true });

export const EXAMPLES: readonly (ScriptText & { readonly summary: string })[] = Object.values(FILES).map(
  (text) => {
    const [name, summary] = text.split("\n", 2).map((line) => line.replace("// ", ""));
    return { name, summary, source: text.slice(text.indexOf("\n") + 1) };
  },
);
