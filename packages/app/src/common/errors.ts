export const isAbort = (error: unknown): boolean => (error as Error | null)?.name === "AbortError";

/** A refusal's own line as a sentence. Any other error is a bug, which is logged and named as such. */
export function explain(error: unknown): string {
  const { name, message } = error instanceof Error ? error : new Error(String(error));
  if (name === "FarlifeError") return sentence(message);
  console.error(error);
  return `Something went wrong: ${message}`;
}

/** The engine's messages start in lower case and have no full stop, to suit a terminal. */
export const sentence = (line: string): string =>
  line.replace(/^(a(?= )|[a-z](?=[a-z']+[ :,]))/, (first) => first.toUpperCase()).replace(/(?<![.?!])$/, ".");
