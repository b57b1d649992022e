// WebAssembly would round or wrap a bad argument in silence, so each is checked here first.
// The wrong type is a TypeError, and a bad value of the right type is a RangeError.

/** A whole number: a bigint, or a number that is a safe integer. */
export type Whole = number | bigint;

/** The name of a typed array's class, which unlike `instanceof` holds across frames and sandboxes. */
export function arrayType(value: unknown): string | undefined {
  return ArrayBuffer.isView(value) ? (value as Uint8Array)[Symbol.toStringTag] : undefined;
}

/** The name of a built-in class, such as `Map` or `Null`, or else `Object`. */
function tag(value: unknown): string {
  return Object.prototype.toString.call(value).slice(8, -1);
}

export function wrongType(name: string, wanted: string, value: unknown): TypeError {
  const found = typeof value === "object" ? value?.constructor?.name || tag(value) : typeof value;
  return new TypeError(`${name} must be ${wanted}, not ${found}`);
}

/**
 * Refuses the arguments after a call's last, since to ignore one would hide a mistake. A callback of
 * `map` or `forEach` is rightly given more: an index, and then the array. The quickest calls test the
 * length themselves, and so call nothing.
 */
export function noMore(extra: readonly unknown[], hint?: string): void {
  if (extra.length !== 0) refuseExtra(hint, ...extra);
}

function refuseExtra(hint = "too many arguments", ...extra: unknown[]): void {
  const isCallback = typeof extra.at(-2) === "number" && isList(extra.at(-1));
  if (!isCallback && extra.some((it) => it !== undefined)) throw new TypeError(hint);
}

function isList(value: unknown): boolean {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

export function float(value: unknown, name: string): number {
  if (typeof value !== "number") throw wrongType(name, "a number", value);
  return value;
}

export function finite(value: unknown, name: string): number {
  if (Number.isFinite(float(value, name))) return value as number;
  throw new RangeError(`${name} must be finite`);
}

export function whole(value: unknown, name: string): bigint {
  if (typeof value === "bigint") return value;
  if (typeof value !== "number") throw wrongType(name, "a whole number", value);
  if (Number.isSafeInteger(value)) return BigInt(value);
  const wanted = Number.isInteger(value) ? "a safe integer or a bigint" : "a whole number";
  throw new RangeError(`${name} must be ${wanted}, not ${value}`);
}

export function unsigned(value: unknown, name: string, bits: 32 | 64 | 128): bigint {
  if (typeof value === "number" && value >>> 0 === value) return BigInt(value);
  const number = whole(value, name);
  if (BigInt.asUintN(bits, number) === number) return number;
  throw new RangeError(`${name} must be from 0 to 2^${bits} - 1`);
}

export function signed(value: unknown, name: string): bigint {
  const number = whole(value, name);
  if (BigInt.asIntN(64, number) === number) return number;
  throw new RangeError(`${name} must be from -2^63 to 2^63 - 1`);
}

export function u32(value: unknown, name: string): number {
  return Number(unsigned(value, name, 32));
}

export function i32(value: unknown, name: string): number {
  const number = Number(whole(value, name));
  if ((number | 0) === number) return number;
  throw new RangeError(`${name} must be from -2^31 to 2^31 - 1`);
}

export function text(value: unknown, name: string): string {
  if (typeof value !== "string") throw wrongType(name, "a string", value);
  return value;
}

export function list<T>(value: ArrayLike<T>, name: string): ArrayLike<T> {
  if (isList(value)) return value;
  throw wrongType(name, "an array", value);
}

/** Writes each item back, so that a list that cannot be filled throws before anything is drawn. */
export function checkWritable(items: { length: number; [place: number]: unknown }): void {
  for (let place = 0; place < items.length; place++) {
    const item = items[place];
    try {
      items[place] = item;
    } catch (cause) {
      throw new TypeError(`item ${place} is frozen or read-only; use a copy`, { cause });
    }
  }
}

/** An object whose fields are its content, unlike a `Map`, a `Promise` or an array. */
export function record<Fields>(value: Fields, name: string): Fields {
  if (tag(value) === "Object") return value;
  throw wrongType(name, "a plain object", value);
}

export function flag(value: unknown, name: string): boolean {
  if (typeof value !== "boolean") throw wrongType(name, "a boolean", value);
  return value;
}

export function floats(value: Float64Array, name: string): Float64Array {
  if (arrayType(value) !== "Float64Array") throw wrongType(name, "a Float64Array", value);
  return value;
}

export function bytes(value: Uint8Array, name: string): Uint8Array {
  if (arrayType(value) !== "Uint8Array") throw wrongType(name, "a Uint8Array", value);
  return value;
}

/** An object that may have only these keys. */
export function options<Options extends object>(
  value: Options,
  name: string,
  keys: readonly (keyof Options)[],
): Options {
  for (const key in record(value, name)) {
    if (keys.includes(key)) continue;
    throw new RangeError(`${name} has no field ${quoted(key)}; it has ${keys.join(", ")}`);
  }
  return value;
}

export function quoted(key: string): string {
  return printable(JSON.stringify(key));
}

/** A message that cannot move a terminal's cursor, or pass for several lines of a log. */
export function printable(message: string): string {
  const escaped = (char: string): string => `\\u{${char.charCodeAt(0).toString(16)}}`;
  return message.replace(/[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu, escaped);
}
