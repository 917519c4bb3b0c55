import { FarlifeError } from "@farlife/engine";
import { configure, observable, reaction } from "mobx";
import { EngineStore } from "../stores/engine.ts";
import type { FarlifeViewer } from "./api.d.ts";
import { ATTRIBUTES, choicesOf, READERS, SOURCE_ATTRIBUTES, type AuthorChoices } from "./attributes.ts";
import { mountFrame } from "./frame.ts";
import { EmbeddedViewer } from "./embedded-viewer.ts";

const TAG = "farlife-viewer";

/** The members that are written out below. The others are made from the list of attributes. */
type Members = Pick<
  FarlifeViewer,
  "ready" | "generation" | "population" | "playing" | "play" | "pause" | "advance" | "reset" | "toRle"
>;

const propertyOf = (attribute: string): string =>
  attribute.replace(/-(.)/, (_, letter: string) => letter.toUpperCase());

/** Forums turn a post's line breaks into tags. */
function textOf(node: Node): string {
  if (node instanceof Text) return node.data;
  const text = [...node.childNodes].map(textOf).join("");
  return /^(BR|P|DIV)$/.test(node.nodeName) && !node.nextSibling?.nodeValue?.startsWith("\n")
    ? `${text}\n`
    : text;
}

/** A promise that is handed out before there is any work for it to follow. */
class Readiness {
  follow!: (work: Promise<void>) => void;
  readonly promise = new Promise<void>((resolve) => (this.follow = resolve));

  constructor() {
    // The viewer shows a failure itself, so nobody has to listen.
    this.promise.catch(() => {});
  }
}

/** `page` is the address that "Open in Farlife" opens, if one is known. */
export function defineElement(startWorker: () => Worker, page: string | null): void {
  if (customElements.get(TAG)) return;
  // The host may have a MobX of its own.
  configure({ enforceActions: "never", isolateGlobalState: true });
  const engine = new EngineStore(startWorker);

  class ViewerElement extends HTMLElement implements Members {
    static readonly observedAttributes = Object.values(ATTRIBUTES).flat();
    readonly #root = this.attachShadow({ mode: "open", delegatesFocus: true });
    readonly #choices = observable.box<AuthorChoices>({}, { deep: false });
    readonly #textWatcher = new MutationObserver(() => this.#textChanged());
    #viewer: EmbeddedViewer | null = null;
    /** Not yet following a viewer. */
    #awaited: Readiness | null = new Readiness();
    #ready = this.#awaited!.promise;
    /** Counts calls of `play` and `pause`, of which only the last is obeyed when they wait for the pattern. */
    #orders = 0;

    connectedCallback(): void {
      // Properties that were set before the element was defined hide its own.
      for (const property of ViewerElement.observedAttributes.map(propertyOf)) {
        if (!Object.hasOwn(this, property)) continue;
        const value: unknown = Reflect.get(this, property);
        Reflect.deleteProperty(this, property);
        Reflect.set(this, property, value);
      }
      this.#textWatcher.observe(this, { childList: true, characterData: true, subtree: true });
      this.#openSoon();
    }

    /** An element that is only moved keeps its board. */
    disconnectedCallback(): void {
      queueMicrotask(() => {
        if (this.isConnected) return;
        this.#textWatcher.disconnect();
        this.#close();
      });
    }

    attributeChangedCallback(name: string, before: string | null, now: string | null): void {
      if (before === now) return;
      if (SOURCE_ATTRIBUTES.includes(name)) this.#reopen();
      else this.#choices.set(choicesOf(this));
    }

    get ready(): Promise<void> {
      if (this.#textWatcher.takeRecords().length > 0) this.#textChanged();
      return this.#ready;
    }

    get generation(): bigint {
      return this.#viewer?.board.generation ?? 0n;
    }

    get population(): bigint {
      return this.#viewer?.board.population ?? 0n;
    }

    get playing(): boolean {
      return this.#viewer?.playing ?? false;
    }

    play(): void {
      this.#setPlaying(true);
    }

    pause(): void {
      this.#setPlaying(false);
    }

    async advance(generations: number | bigint): Promise<void> {
      if (!(typeof generations === "bigint" || Number.isInteger(generations)) || generations < 0)
        throw new FarlifeError("input", `advance takes a whole number from 0 up, not ${generations}`);
      return (await this.#opened()).advance(BigInt(generations));
    }

    async reset(): Promise<void> {
      return (await this.#opened()).reset();
    }

    async toRle(): Promise<string> {
      return (await this.#opened()).text();
    }

    async #opened(): Promise<EmbeddedViewer> {
      await this.ready;
      return this.#viewer ?? this.#opened();
    }

    #setPlaying(playing: boolean): void {
      const order = ++this.#orders;
      if (this.#viewer?.isOpen) this.#viewer.setPlaying(playing);
      else
        this.#opened().then(
          (viewer) => order === this.#orders && viewer.setPlaying(playing),
          () => {},
        );
    }

    #textChanged(): void {
      if (!this.hasAttribute("pattern") && !this.hasAttribute("src")) this.#reopen();
    }

    #reopen(): void {
      this.#close();
      this.#openSoon();
    }

    /** Waits, so that several attributes that are set together open one pattern. */
    #openSoon(): void {
      queueMicrotask(() => this.isConnected && !this.#viewer && this.#open());
    }

    #open(): void {
      const viewer = new EmbeddedViewer(engine, () => ({ page: page ?? undefined, ...this.#choices.get() }));
      this.#viewer = viewer;
      const tell = (name: string): boolean => this.dispatchEvent(new Event(name));
      mountFrame(viewer, this.#root);
      viewer.own(
        reaction(
          () => viewer.playing,
          (playing) => tell(playing ? "play" : "pause"),
        ),
      );
      viewer.own(
        reaction(
          () => `${viewer.board.generation} ${viewer.board.population}`,
          () => viewer.isOpen && tell("change"),
        ),
      );
      const [pattern, src, rule] = SOURCE_ATTRIBUTES.map(
        (name) => this.getAttribute(name)?.trim() || undefined,
      );
      const opened = viewer.open(
        pattern ?? (src ? { src } : [...this.childNodes].map(textOf).join("")),
        rule,
      );
      const awaited = this.#awaited!;
      const settle = (event: Event): void => {
        // A pattern that was replaced before it opened leaves its promise to the next.
        if (this.#viewer !== viewer) return;
        this.#awaited = null;
        awaited.follow(opened);
        this.dispatchEvent(event);
      };
      opened.then(
        () => settle(new Event("load")),
        (error: unknown) => settle(new ErrorEvent("error", { error, message: viewer.fault ?? "" })),
      );
    }

    #close(): void {
      this.#viewer?.dispose();
      this.#viewer = null;
      this.#ready = (this.#awaited ??= new Readiness()).promise;
    }
  }

  for (const [type, names] of Object.entries(ATTRIBUTES))
    for (const name of names)
      Object.defineProperty(ViewerElement.prototype, propertyOf(name), {
        get(this: Element) {
          return READERS[type as keyof typeof READERS](this.getAttribute(name));
        },
        set(this: Element, value: unknown) {
          if (value === null || value === undefined || value === false) this.removeAttribute(name);
          else this.setAttribute(name, value === true ? "" : String(value));
        },
      });
  customElements.define(TAG, ViewerElement);
}
