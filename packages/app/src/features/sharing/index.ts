/** Copies the board as a link, or as a tag for another web page. */
import { CodeXml, Link } from "lucide";
import { copyText } from "../../ui/copy.ts";
import type { SharingStores } from "./texts.ts";

const LINK_COPIED = "Link copied. It holds the whole pattern, so nothing was uploaded.";
const IS_LOCAL = /^(localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname);
const EMBED_COPIED = IS_LOCAL
  ? "Embed code copied. Its script is on this computer: for a public page, host a copy of dist/embed."
  : "Embed code copied. Paste it into any web page.";

export function installSharing(stores: SharingStores): void {
  const link = async (): Promise<string | null> => (await import("./texts.ts")).linkText(stores);
  const embedCode = async (): Promise<string | null> => (await import("./texts.ts")).embedCode(stores);
  stores.commands.add(
    {
      id: "copy-link",
      title: "Copy link",
      keywords: "share url",
      group: "File",
      icon: Link,
      keys: ["Shift+L"],
      run: () => copyText(stores, link(), LINK_COPIED),
    },
    {
      id: "copy-embed",
      title: "Copy embed code",
      keywords: "share html",
      group: "File",
      icon: CodeXml,
      run: () => copyText(stores, embedCode(), EMBED_COPIED),
    },
  );
}
