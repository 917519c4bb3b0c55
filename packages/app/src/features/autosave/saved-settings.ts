import { reaction } from "mobx";
import type { Stores } from "../../app/app.ts";
import { explain } from "../../common/errors.ts";
import { changeStores, readStore } from "../../storage/database.ts";
import { commitEarly } from "../../storage/transaction.ts";

/** Brings the settings back, and from then on saves each one that changes. */
export async function keepSettings({ settings, notices }: Stores<"settings" | "notices">): Promise<void> {
  const [keys, values] = await readStore("settings", (store) =>
    Promise.all([store.getAllKeys(), store.getAll()]),
  );
  settings.restore(Object.fromEntries(keys.map((key, i) => [key, values[i]])));

  reaction(
    () => settings.toJSON(),
    (now, before) => {
      const changed = Object.keys(now).filter((key) => key in before && now[key] !== before[key]);
      changeStores(["settings"], (transaction) => {
        const writes = changed.map((key) => transaction.objectStore("settings").put(now[key], key));
        commitEarly(transaction);
        return Promise.all(writes);
      }).catch((error) =>
        notices.show(`Your settings are not being saved. ${explain(error)}`, {
          kind: "warning",
          scope: "page",
        }),
      );
    },
  );
}
