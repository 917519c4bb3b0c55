import { observable, reaction, runInAction } from "mobx";
import { coalescing } from "../../common/queue.ts";

export interface Latest<Value> {
  get(): Value | null;
  dispose(): void;
}

/** Keeps an answer from the worker up to date. It asks again whenever `version` changes, one question at a time. */
export function keepLatest<Value>(version: () => unknown, ask: () => Promise<Value | null>): Latest<Value> {
  const value = observable.box<Value | null>(null, { deep: false });
  const refresh = coalescing(async () => {
    // A worker that has been replaced has nothing to say.
    const answer = await ask().catch(() => null);
    runInAction(() => value.set(answer));
  });
  return { get: () => value.get(), dispose: reaction(version, refresh, { fireImmediately: true }) };
}
