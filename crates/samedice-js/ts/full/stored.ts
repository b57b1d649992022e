// What the classes with private data share: a JSON form that Rust reads, and one visible field.

import { arrayType, finite, options, quoted, record, text, whole, wrongType } from "../checks.js";

const EXACT_KEYS = ["item", "table", "count", "drops"];

const STATE: PropertyDescriptor = {
  enumerable: true,
  get(this: Stored): string {
    return JSON.stringify(this);
  },
};

/** Deep equality and structured clones see only public fields, so each of these has its `state`. */
export abstract class Stored {
  /** The JSON text. It is what a structured clone keeps, for the class to read back. */
  declare readonly state: string;

  protected constructor() {
    Object.defineProperty(this, "state", STATE);
  }

  abstract toJSON(): unknown;
}

/** Given to a constructor in place of its first argument, to build the object from its JSON. */
export class FromJson {
  constructor(readonly json: string) {}
}

/** The JSON text of a value that is given as that text, as an object, or as a structured clone. */
export function storedText(stored: string | object, name: string): string {
  if (typeof stored === "string") return stored;
  if (typeof stored !== "object" || stored === null || arrayType(stored)) {
    throw wrongType(name, "JSON text or an object", stored);
  }
  const { state } = stored as Partial<Stored>;
  return typeof state === "string" ? state : plainJson(stored, name);
}

/** The printed form of a value that is saved as that text, or of its structured clone. */
export function printedForm(stored: string | { readonly text: string }, name: string): string {
  return text(typeof stored === "string" ? stored : record(stored, name).text, name);
}

/** `JSON.stringify`, but it refuses what that would drop, empty or round in silence. */
export function plainJson(root: object, name: string): string {
  return JSON.stringify(root, (key, value: unknown) => {
    switch (typeof value) {
      case "string":
      case "boolean":
        return value;
      case "bigint":
        return Number.isSafeInteger(Number(value)) ? Number(value) : `${value}`;
      case "number":
        if (!Number.isFinite(value)) finite(value, quoted(key));
        // Where a number is a name or a count, a wide one may have been rounded already.
        if (Number.isInteger(value) && EXACT_KEYS.includes(key)) whole(value, key);
        return value;
      case "object":
        if (value === null || Array.isArray(value)) return value;
        return ownFields(record(value, value === root ? name : quoted(key)));
      default:
        throw wrongType(quoted(key), "a value that JSON can hold", value);
    }
  });
}

/** `JSON.stringify` would leave out the fields that an object inherits. */
function ownFields(object: object): object {
  for (const key in object) {
    if (!Object.hasOwn(object, key)) throw new TypeError(`${quoted(key)} must not be inherited`);
  }
  return object;
}

/** The fields of a value that is given as its JSON text, as an object, or as a structured clone. */
export function storedFields<Key extends string>(
  stored: string | object,
  name: string,
  keys: readonly Key[],
): Record<Key, never> {
  return options(
    (typeof stored === "string" ? parseJson(stored, name) : stored) as Record<Key, never>,
    name,
    keys,
  );
}

export function parseJson(text: string, name: string): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch (cause) {
    throw new RangeError(`${name} is not JSON`, { cause });
  }
}

/** Rust writes a number as text if it is infinite, or if a reader of JSON might round it. */
export function storedFloat(stored: unknown): number {
  const isNumber = typeof stored === "string" && /^-?(inf|[\d.]+(e[+-]?\d+)?)$/.test(stored);
  return (isNumber ? Number(stored.replace("inf", "Infinity")) : stored) as number;
}

/** A number that every reader of JSON keeps, or else its text. */
export function floatToStore(value: number): number | string {
  const text = Object.is(value, -0) ? "-0" : `${value}`.replace("Infinity", "inf");
  return /^(?!-0$)-?[\d.]{1,15}$/.test(text) ? value : text;
}
