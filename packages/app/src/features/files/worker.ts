import {
  FarlifeError,
  findRuleFile,
  loadRule,
  readPattern,
  ruleFileName,
  withTopology,
  writePattern,
  type FileFormat,
} from "@farlife/engine";
import { transfer } from "comlink";
import type { Loaded } from "../../app/files.ts";
import { explain } from "../../common/errors.ts";
import { readFile } from "../../common/read-file.ts";
import { keptRuleFile, keepRuleFile } from "../../storage/rule-files.ts";
import { namedAfterFile, rulesIn } from "./reading.ts";
import type { TaskId } from "../../common/messages.ts";
import type { Session } from "../../worker/session.ts";

export interface OpenOptions {
  /** Shown as the title if the pattern has no name of its own. */
  readonly fileName?: string;
  readonly invert?: boolean;
}

export interface FileService {
  open(task: TaskId, input: Uint8Array | string, options: OpenOptions): Promise<Loaded>;
  /** Keeps the rules in a file, for the patterns that name them. A rule that cannot run is refused. */
  addRules(file: File): Promise<{ names: string[]; hasPattern: boolean }>;
  /** Puts the board under a rule that was added. False if it is under that already. */
  useRule(name: string): Promise<boolean>;
  save(
    task: TaskId,
    format: FileFormat,
    gzip: boolean,
  ): Promise<{ bytes: Uint8Array; warnings: string[]; generation: bigint }>;
}

export function createService(session: Session): FileService {
  return {
    async open(task, input, { fileName, invert }) {
      const rules = (name: string): Promise<string | null> =>
        keptRuleFile(name, { board: session.universe.rule });
      const { scene, warnings, invertible } = await readPattern(input, { invert, rules });
      session.throwIfCancelled(task);
      session.open(fileName ? namedAfterFile(scene, fileName) : scene);
      return { warnings, invertible };
    },

    async addRules(file) {
      const { sources, hasPattern } = await rulesIn(file.name, file.size, () => readFile(file));
      const names = sources.map((source) => ruleFileName(source)!);
      // A file of shared colours is no rule.
      for (const [i, source] of sources.entries())
        if (!names[i].endsWith("-shared")) await loadRule(names[i], { source });
      for (const source of sources) {
        await keepRuleFile(source).catch((error: unknown) =>
          session.notify(
            `The rule file will be forgotten when the page is closed. ${explain(error)}`,
            "warning",
          ),
        );
      }
      return { names, hasPattern };
    },

    async useRule(name) {
      const { universe } = session;
      const rule = await loadRule(name, { source: await findRuleFile(name, [(each) => keptRuleFile(each)]) });
      const { revision } = universe;
      universe.setRule(withTopology(rule, universe.rule.topology));
      return universe.revision !== revision;
    },

    async save(task, format, gzip) {
      session.throwIfCancelled(task);
      if (!session.isAsAsked(task, "change"))
        throw new FarlifeError("input", "the board changed before it could be saved, so no file was written");
      const { scene } = session.universe;
      const { bytes, warnings } = await writePattern(scene, format, { gzip });
      session.throwIfCancelled(task);
      return transfer({ bytes, warnings, generation: scene.generation }, [bytes.buffer]);
    },
  };
}

declare module "../../worker/remote.ts" {
  interface Services {
    files: FileService;
  }
}
