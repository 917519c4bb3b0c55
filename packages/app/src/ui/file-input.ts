import { when } from "mobx";
import type { Stores } from "../app/app.ts";
import { startsAsRuleFile } from "../app/files.ts";
import { readFile } from "../common/read-file.ts";
import { isTextField } from "./keys.ts";

const fileInput = (): HTMLInputElement => document.querySelector("#file-input")!;

export const chooseFile = (): void => fileInput().click();

/** Patterns that are chosen in the browser's dialog, dropped on the page, or pasted into it. */
export function listenForFiles(stores: Stores<"notices" | "ui" | "files" | "opening">): void {
  const { files, notices, opening, ui } = stores;
  /** The first board would replace what was opened before it. */
  const onceStarted = (work: () => unknown): void =>
    void when(
      () => opening.started,
      () => void notices.attempt(work),
    );
  const showTarget = (shown: boolean): void => void document.body.classList.toggle("dropping", shown);
  const open = (given: File[], entries?: FileSystemEntry[]): void => {
    if (given.length > 0) onceStarted(() => files.take(given, entries));
  };

  const input = fileInput();
  input.addEventListener("change", () => {
    const chosen = [...input.files!];
    // Emptied, so that choosing the same file again counts as a change.
    input.value = "";
    open(chosen);
  });

  addEventListener("dragover", (event) => {
    if (isTextField(event.target) && !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    showTarget(true);
  });
  addEventListener("dragleave", (event) => event.relatedTarget === null && showTarget(false));
  addEventListener("drop", (event) => {
    showTarget(false);
    // The script editor takes a file's text for itself.
    if (event.defaultPrevented) return;
    const dropped = [...(event.dataTransfer?.files ?? [])];
    const text = event.dataTransfer?.getData("text/plain");
    if (dropped.length === 0 && isTextField(event.target)) return;
    event.preventDefault();
    // These can be had only during the event.
    const entries = [...(event.dataTransfer?.items ?? [])].flatMap((item) => item.webkitGetAsEntry() ?? []);
    if (dropped.length > 0 || !text) open(dropped, entries);
    else if (startsAsRuleFile(text)) open([new File([text], "the dropped text")]);
    else onceStarted(() => files.open(text));
  });

  addEventListener("paste", (event) => {
    if (ui.dialog || isTextField(event.target)) return;
    const file = event.clipboardData?.files[0];
    const text = event.clipboardData?.getData("text/plain");
    if (!file && !text) return;
    event.preventDefault();
    if (!file && startsAsRuleFile(text!)) return open([new File([text!], "the pasted text")]);
    onceStarted(async () => files.onPaste(file ? await readFile(file) : text!));
  });
}
