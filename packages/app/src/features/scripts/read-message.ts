/** A script can take over its worker, so each message from there is rebuilt from checked parts. */
import { FarlifeError, LIMIT, type Box } from "@farlife/engine";
import type { Thumbnail } from "../../worker/thumbnail.ts";
import { LIMITS, type Message, type Value } from "./messages.ts";

const MOST_PATH_CHARACTERS = 2 ** 20;
const MOST_NAME_CHARACTERS = 200;
/** What an item of a list is charged, since showing even an empty one takes time and memory. */
const ITEM_BYTES = 500;

function check(isRight: boolean): asserts isRight {
  if (!isRight) throw new FarlifeError("input", "the script sent something that the page cannot read");
}

function fieldsOf(value: unknown): Record<string, unknown> {
  check(typeof value === "object" && value !== null);
  return value as Record<string, unknown>;
}

function numberIn(value: unknown, least: number, most: number): number {
  check(typeof value === "number" && value >= least && value <= most);
  return value;
}

function coordinate(value: unknown): bigint {
  check(typeof value === "bigint" && value >= -LIMIT && value <= LIMIT);
  return value;
}

function boxOf(value: unknown): Box {
  const { x, y, width, height } = fieldsOf(value);
  check(typeof width === "bigint" && typeof height === "bigint" && width > 0n && height > 0n);
  const box = { x: coordinate(x), y: coordinate(y), width, height };
  coordinate(box.x + width - 1n);
  coordinate(box.y + height - 1n);
  return box;
}

const optional = <Result>(value: unknown, read: (value: unknown) => Result): Result | undefined =>
  value === undefined ? undefined : read(value);

/** Reads the messages of one run, and refuses them once they pass the limits on output. */
export class MessageReader {
  #outputs = 0;
  #bytes = 0;

  read(data: unknown): Message {
    const fields = fieldsOf(data);
    if (fields.type === "finished") return this.#finished(fields);
    if (fields.type === "failed") {
      const line = fields.line === null ? null : Math.floor(numberIn(fields.line, 1, 2 ** 31));
      return { type: "failed", message: this.#text(fields.message), line };
    }
    if (++this.#outputs > LIMITS.outputs)
      throw new FarlifeError(
        "limit",
        `the script was stopped because it printed over ${LIMITS.outputs} times`,
      );
    return this.#output(fields);
  }

  #output(fields: Record<string, unknown>): Message {
    const values = (row: unknown): Value[] => this.#list(row, LIMITS.columns, (item) => this.#value(item));
    if (fields.type === "line") return { type: "line", values: values(fields.values) };
    if (fields.type === "table") {
      const columns = this.#list(fields.columns, LIMITS.columns, (name) => this.#text(name));
      return { type: "table", columns, rows: this.#list(fields.rows, LIMITS.rows, values) };
    }
    if (fields.type === "plot") {
      const series = this.#list(fields.series, LIMITS.series, (item) => ({
        name: this.#text(fieldsOf(item).name),
        values: this.#numbers(fieldsOf(item).values),
      }));
      return { type: "plot", x: this.#numbers(fields.x), series };
    }
    const { type, name, bytes } = fields;
    check(type === "file" && bytes instanceof Uint8Array && bytes.buffer instanceof ArrayBuffer);
    this.#charge(bytes.buffer.byteLength);
    return { type, name: this.#text(name, MOST_NAME_CHARACTERS), bytes };
  }

  #finished({ board, selection, fit, camera }: Record<string, unknown>): Message {
    check(board === undefined || board instanceof Uint8Array);
    if (board && board.buffer.byteLength > LIMITS.boardBytes)
      throw new FarlifeError("limit", `the script's board takes over ${LIMITS.boardBytes / 2 ** 20} MiB`);
    const { x, y, zoom } = fieldsOf(camera);
    return {
      type: "finished",
      board,
      selection: selection === null ? null : optional(selection, boxOf),
      fit: optional(fit, boxOf),
      camera: {
        x: optional(x, coordinate),
        y: optional(y, coordinate),
        zoom: optional(zoom, (given) => numberIn(given, Number.MIN_VALUE, Number.MAX_VALUE)),
      },
    };
  }

  #charge(bytes: number): void {
    this.#bytes += bytes;
    if (this.#bytes > LIMITS.outputBytes)
      throw new FarlifeError("limit", "the script was stopped because its output is too large to show");
  }

  #text(value: unknown, most: number = LIMITS.characters): string {
    check(typeof value === "string");
    this.#charge(value.length);
    return value.length > most ? `${value.slice(0, most)}…` : value;
  }

  #list<Item>(value: unknown, most: number, read: (item: unknown) => Item): Item[] {
    check(Array.isArray(value) && value.length <= most);
    this.#charge(value.length * ITEM_BYTES);
    return Array.from(value, read);
  }

  #numbers(value: unknown): Float64Array {
    check(value instanceof Float64Array && value.length <= LIMITS.points);
    this.#charge(value.byteLength);
    return value.slice();
  }

  #value(value: unknown): Value {
    if (typeof value === "string") return this.#text(value);
    const { thumbnail, caption, text } = fieldsOf(value);
    return {
      thumbnail: this.#thumbnail(thumbnail),
      caption: this.#text(caption, MOST_NAME_CHARACTERS),
      text: text === null ? null : this.#text(text, Infinity),
    };
  }

  #thumbnail(value: unknown): Thumbnail {
    const { width, height, path, paint, isHexagonal } = fieldsOf(value);
    const colour = (given: unknown): number => Math.floor(numberIn(given, 0, 0xffffff));
    const squares = (given: unknown): string => {
      const text = this.#text(given, MOST_PATH_CHARACTERS);
      check(!/[^\d MHhvz]/.test(text));
      return text;
    };
    const layer = (given: unknown): [number, string] => [
      colour(fieldsOf(given)[0]),
      squares(fieldsOf(given)[1]),
    ];
    return {
      width: numberIn(width, 1, 1024),
      height: numberIn(height, 1, 1024),
      path: squares(path),
      isHexagonal: isHexagonal === true,
      paint: optional(paint, (given) => ({
        ground: colour(fieldsOf(given).ground),
        layers: this.#list(fieldsOf(given).layers, 256, layer),
      })),
    };
  }
}
