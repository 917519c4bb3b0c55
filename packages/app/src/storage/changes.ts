/** Tells every tab and worker of this origin, the sender's own too, that storage has changed. */

export interface StorageChange {
  readonly store: "boards" | "patterns";
  /** The records that a person deleted. */
  readonly deleted?: readonly string[];
}

const CHANNEL = "farlife.storage";

export function announceChange(change: StorageChange): void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(change);
  channel.close();
}

/** Returns the way to stop listening. */
export function onStorageChange(
  store: StorageChange["store"],
  listener: (change: StorageChange) => unknown,
): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = ({ data }: MessageEvent<StorageChange>) => data.store === store && listener(data);
  return () => channel.close();
}
