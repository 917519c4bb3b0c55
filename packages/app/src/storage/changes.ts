/** Tells every tab and worker of this origin, the sender's own too, that a store has changed. */

const CHANNEL = "farlife.storage";

export function announceChange(...stores: string[]): void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(stores);
  channel.close();
}

/** Returns the way to stop listening. */
export function onStorageChange(store: string, listener: () => unknown): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  // A tab of an older release sends other messages.
  channel.onmessage = ({ data }) => Array.isArray(data) && data.includes(store) && listener();
  return () => channel.close();
}
