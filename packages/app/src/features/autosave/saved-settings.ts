import { reaction } from "mobx";
import type { Stores } from "../../app/app.ts";
import { explain } from "../../common/errors.ts";
import { withDatabase } from "../../storage/database.ts";

/** Brings the settings back, and from then on saves each one that changes. */
export async function keepSettings({ settings, notices }: Stores<"settings" | "notices">): Promise<void> {
  const [keys, values] = await withDatabase((database) => {
    const { store } = database.transaction("settings");
    return Promise.all([store.getAllKeys(), store.getAll()]);
  });
  settings.restore(Object.fromEntries(keys.map((key, i) => [key, values[i]])));

  reaction(
    () => settings.toJSON(),
    (now, before) => {
      const changed = Object.keys(now).filter((key) => key in before && now[key] !== before[key]);
      withDatabase((database) => {
        const transaction = database.transaction("settings", "readwrite");
        const writes = changed.map((key) => transaction.store.put(now[key], key));
        transaction.commit();
        return Promise.all([...writes, transaction.done]);
      }).catch((error) =>
        notices.show(`Your settings are not being saved. ${explain(error)}`, {
          kind: "warning",
          scope: "page",
        }),
      );
    },
  );
}
