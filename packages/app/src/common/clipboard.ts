/**
 * The one way to the system's clipboard.
 *
 * WebKit allows a write only while it is handling the click or the key press. So a write must start before any `await`,
 * a dynamic import's included, and is handed a promise of what to write.
 */
/* oxlint-disable no-restricted-properties */

type Content = string | Blob;

/**
 * Returns whether it was written. Content that turns out null leaves the clipboard as it was, and so does a promise
 * that rejects, whose error is passed on.
 */
export async function writeClipboard(
  content: Content | Promise<Content | null>,
  type: "text/plain" | "image/png" = "text/plain",
): Promise<boolean> {
  // Chrome before 133 takes a promise of a blob, but not of a string.
  const blob = Promise.resolve(content).then((ready) =>
    ready === null ? Promise.reject(new Error("There is nothing to copy.")) : new Blob([ready], { type }),
  );
  blob.catch(() => {});
  try {
    await navigator.clipboard.write([new ClipboardItem({ [type]: blob })]);
    return (await content) !== null;
  } catch {
    await content;
    return false;
  }
}

/** Null if the browser refuses. */
export async function readClipboard(): Promise<string | null> {
  try {
    return await navigator.clipboard.readText();
  } catch {
    return null;
  }
}
