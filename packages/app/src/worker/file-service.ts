import {
  FarlifeError,
  loadRule,
  readPattern,
  readRuleFile,
  ruleFileName,
  splitOffRuleFiles,
  withTopology,
  writePattern,
  type FileFormat,
} from "@farlife/engine";
import { transfer } from "comlink";
import type { TaskId } from "../common/messages.ts";
import type { Session } from "./session.ts";

export interface OpenOptions {
  /** Shown as the title if the pattern has no name of its own. */
  readonly fileName?: string;
  readonly invert?: boolean;
}

export interface FileService {
  open(
    task: TaskId,
    input: Uint8Array | string,
    options: OpenOptions,
  ): Promise<{ warnings: string[]; invertible: boolean }>;
  /** Keeps the rules in a file for the patterns that name them. Returns the first one's name. */
  addRules(file: Blob, options: { check: boolean }): Promise<{ name: string; hasPattern: boolean }>;
  /** Puts the board under a rule that was added. False if it is under that already. */
  useRule(name: string): Promise<boolean>;
  save(
    format: FileFormat,
    gzip: boolean,
  ): Promise<{ bytes: Uint8Array; warnings: string[]; generation: bigint }>;
}

export function createService(session: Session): FileService {
  return {
    async open(task, input, { fileName, invert }) {
      const {
        scene,
        warnings,
        invertible = false,
      } = await readPattern(input, { invert, rules: (name) => session.ruleFile(name) });
      session.task(task).signal.throwIfAborted();
      const name = scene.info?.name ?? fileName?.replace(/(\.\w+)?(\.gz)?$/i, "");
      session.open(name ? { ...scene, info: { ...scene.info, name } } : scene);
      return { warnings, invertible };
    },

    async addRules(file, { check }) {
      const text = await readRuleFile(file.size, async () => new Uint8Array(await file.arrayBuffer()));
      const { rest, files } = splitOffRuleFiles(text);
      if (files.length === 0)
        throw new FarlifeError("input", 'a rule file must start with the line "@RULE NAME"');
      let name = "";
      for (const source of files) {
        name = ruleFileName(source)!;
        if (check) await loadRule(name, { source });
        session.ruleFiles.set(name.toLowerCase(), source);
      }
      return { name, hasPattern: /^[ \t]*[^#\s]/m.test(rest) };
    },

    async useRule(name) {
      const { universe } = session;
      const rule = await loadRule(name, { source: session.ruleFile(name) });
      const { revision } = universe;
      universe.setRule(withTopology(rule, universe.rule.topology));
      return universe.revision !== revision;
    },

    async save(format, gzip) {
      const { scene } = session.universe;
      const { bytes, warnings } = await writePattern(scene, format, { gzip });
      return transfer({ bytes, warnings, generation: scene.generation }, [bytes.buffer]);
    },
  };
}

declare module "./remote.ts" {
  interface Services {
    files: FileService;
  }
}
