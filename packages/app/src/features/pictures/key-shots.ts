/** The panel in which a film's key shots are set from the board. They live in the pattern's comments, as waypoints. */
import type { SavedShot } from "@farlife/engine";
import { html, nothing, type TemplateResult } from "lit-html";
import { Camera, Download, Eye, Play, RefreshCw, Trash2 } from "lucide";
import { observable, reaction } from "mobx";
import type { Stores } from "../../app/app.ts";
import { shortNumber } from "../../common/numbers.ts";
import { Queue } from "../../common/queue.ts";
import { icon, iconButton } from "../../ui/controls.ts";
import "./pictures.css";

type ShotStores = Stores<
  "viewer" | "worker" | "board" | "camera" | "playback" | "trips" | "files" | "notices" | "ui"
>;

interface Actions {
  play(): Promise<void>;
  export(): Promise<void>;
}

const SECONDS = { first: 1, later: 4, most: 3600 };

class ShotList {
  readonly shots = observable.box<readonly SavedShot[]>([], { deep: false });
  readonly #stores: ShotStores;
  /** Each change starts from the one before it, however quickly they come. */
  readonly changes = new Queue();

  constructor(stores: ShotStores) {
    this.#stores = stores;
  }

  async read(): Promise<void> {
    const { worker, camera } = this.#stores;
    this.shots.set(await worker.pictures.keyShots(camera.size));
  }

  /** Shots are kept in the order of their generations. */
  change(edit: (shots: SavedShot[]) => SavedShot[]): Promise<void> {
    const { worker, viewer, camera, playback, trips, notices } = this.#stores;
    const work = async (): Promise<void> => {
      await trips.end();
      playback.pause();
      await viewer.caughtUp();
      const shots = edit(await worker.pictures.keyShots(camera.size));
      await worker.pictures.setKeyShots(
        shots.toSorted((a, b) => Number(a.generation - b.generation)),
        camera.size,
      );
    };
    return this.changes.add(() => notices.attempt(work));
  }

  /** The board as it is. */
  get present(): Pick<SavedShot, "camera" | "generation"> {
    return { camera: this.#stores.camera.value, generation: this.#stores.board.generation };
  }

  async show({ camera, generation }: SavedShot): Promise<void> {
    await this.#stores.trips.end();
    this.#stores.camera.flyTo(camera);
    await this.#stores.playback.goTo(generation);
  }
}

function describeZoom(zoom: number): string {
  if (zoom >= 0) return `${Number((2 ** zoom).toPrecision(2))} px a cell`;
  return zoom > -50
    ? `${shortNumber(BigInt(Math.round(2 ** -zoom)))} cells a px`
    : `2^${Math.round(-zoom)} cells a px`;
}

function shotRow(list: ShotList, shot: SavedShot, index: number, { notices }: ShotStores): TemplateResult {
  const name = `shot ${index + 1}`;
  const update = (change: () => Partial<SavedShot>): unknown =>
    list.change((shots) => shots.map((one, i) => (i === index ? { ...one, ...change() } : one)));
  const setSeconds = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const seconds = input.valueAsNumber;
    if (input.reportValidity()) update(() => ({ seconds }));
  };
  const setCaption = ({ target }: Event): void => {
    const caption = (target as HTMLInputElement).value.replaceAll("\\n", "\n");
    update(() => ({ caption }));
  };
  return html`<li class="key-shot" aria-label=${name}>
    <div class="key-shot-head">
      <span>
        <strong>${index + 1}. Generation ${shortNumber(shot.generation)}</strong>
        <span class="muted">${describeZoom(shot.camera.zoom)}</span>
      </span>
      ${iconButton(`Show ${name}`, Eye, () => notices.attempt(() => list.show(shot)))}
      ${iconButton(`Set ${name} to this view`, RefreshCw, () => update(() => list.present))}
      ${iconButton(`Delete ${name}`, Trash2, () => list.change((shots) => shots.toSpliced(index, 1)))}
    </div>
    <label class="field">
      <span>${index === 0 ? "Hold, s" : "Move, s"}</span>
      <input
        type="number"
        required
        min="0"
        max=${SECONDS.most}
        step="any"
        .value=${String(Number(shot.seconds.toFixed(3)))}
        @change=${setSeconds}
      />
    </label>
    <label class="field">
      <span>Caption</span>
      <input maxlength="1000" .value=${(shot.caption ?? "").replaceAll("\n", "\\n")} @change=${setCaption} />
    </label>
  </li>`;
}

/** A board that is saved later on has lost the cells that its earlier shots show. */
async function saveRle({ worker, files, trips }: ShotStores): Promise<void> {
  await trips.end();
  const { bytes, generation } = await worker.pictures.startAsRle();
  files.download(bytes, `${files.nameAt(generation)}.rle`);
}

function body(list: ShotList, stores: ShotStores, actions: Actions): TemplateResult {
  const shots = list.shots.get();
  const add = ({ detail }: MouseEvent): unknown =>
    detail < 2 &&
    list.change((all) => [
      ...all,
      { ...list.present, seconds: all.length === 0 ? SECONDS.first : SECONDS.later },
    ]);
  const after = (action: () => Promise<void>) => (): unknown =>
    stores.notices.attempt(() => list.changes.drained.then(action));
  return html`<div class="stack">
    <p class="muted">
      Pan, zoom and run the board, and add each view that the film should pass through. A caption shows on the
      way to its shot. The shots are saved in the pattern's comments.
    </p>
    <ol class="key-shots">
      ${shots.map((shot, index) => shotRow(list, shot, index, stores))}
    </ol>
    <button class="button key-shot-add" data-autofocus @click=${add}>${icon(Camera)} Add this view</button>
    ${
      shots.length > 0
        ? html`<div class="actions">
            <button
              class="button"
              data-tip="The first generation, with the shots"
              @click=${after(() => saveRle(stores))}
            >
              Save RLE
            </button>
            <button class="button" @click=${after(actions.play)}>${icon(Play)} Play</button>
            <button class="button primary" @click=${after(actions.export)}>${icon(Download)} Export…</button>
          </div>`
        : nothing
    }
  </div>`;
}

export function openKeyShots(stores: ShotStores, actions: Actions): void {
  const { board, notices, ui } = stores;
  const list = new ShotList(stores);
  const stop = reaction(
    () => board.info,
    () => void notices.attempt(() => list.read()),
    { fireImmediately: true },
  );
  ui.closePanel();
  ui.openPanel({
    id: "key-shots",
    title: "Key shots",
    body: () => body(list, stores, actions),
    onClose: stop,
  });
}
