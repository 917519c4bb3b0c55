export const isAbort = (error: unknown): boolean => (error as Error | null)?.name === "AbortError";

/** How Chromium, Firefox, WebKit and Vite word it. The error has no type of its own. */
const FAILED_DOWNLOAD = /dynamically imported module|Importing a module script failed|Unable to preload CSS/;

/** A refusal's own line as a sentence. But for a failed download, any other error is a bug, which is logged and named as such. */
export function explain(error: unknown): string {
  const { name, message } = error instanceof Error ? error : new Error(String(error));
  if (name === "FarlifeError") return sentence(message);
  // Older browsers never ask again for a module that failed, and the site may have a new version by now.
  if (FAILED_DOWNLOAD.test(message))
    return "A part of Farlife could not be downloaded. Check your connection, then try again or reload the page.";
  console.error(error);
  return `Something went wrong: ${message}`;
}

/** The engine's messages start in lower case and have no full stop, to suit a terminal. */
export const sentence = (line: string): string =>
  line.replace(/^(a(?= )|[a-z](?=[a-z']+[ :,]))/, (first) => first.toUpperCase()).replace(/(?<![.?!])$/, ".");
