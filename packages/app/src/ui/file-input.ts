import type { App } from "../app.ts";
import { isTextField } from "./keys.ts";

const fileInput = (): HTMLInputElement => document.querySelector("#file-input")!;

export const chooseFile = (): void => fileInput().click();

/** Patterns that are chosen in the browser's dialog, dropped on the page, or pasted into it. */
export function listenForFiles({ files, notices, ui }: App): void {
  const showTarget = (shown: boolean): void => void document.body.classList.toggle("dropping", shown);

  const input = fileInput();
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    // Emptied, so that choosing the same file again counts as a change.
    input.value = "";
    if (file) void notices.attempt(() => files.openFile(file));
  });

  addEventListener("dragover", (event) => {
    if (isTextField(event.target) && !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    showTarget(true);
  });
  addEventListener("dragleave", (event) => event.relatedTarget === null && showTarget(false));
  addEventListener("drop", (event) => {
    showTarget(false);
    const file = event.dataTransfer?.files[0];
    const text = event.dataTransfer?.getData("text/plain");
    if (!file && isTextField(event.target)) return;
    event.preventDefault();
    if (file || text) void notices.attempt(() => (file ? files.openFile(file) : files.open(text!)));
  });

  addEventListener("paste", (event) => {
    if (ui.dialog || isTextField(event.target)) return;
    const file = event.clipboardData?.files[0];
    const text = event.clipboardData?.getData("text/plain");
    if (!file && !text) return;
    event.preventDefault();
    void notices.attempt(async () => files.onPaste(file ? await files.read(file) : text!));
  });
}
