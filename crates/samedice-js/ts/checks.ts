// WebAssembly would round or wrap a bad argument in silence, so each is checked here first.
// The wrong type is a TypeError, and a bad value of the right type is a RangeError.

/** A whole number: a bigint, or a number that is a safe integer. */
export type Whole = number | bigint;

/** The name of a typed array's class, which unlike `instanceof` holds across frames and sandboxes. */
export function arrayType(value: unknown): string | undefined {
  return ArrayBuffer.isView(value) ? (value as Uint8Array)[Symbol.toStringTag] : undefined;
}

export function wrongType(name: string, wanted: string, value: unknown): TypeError {
  const found = value === null ? "null" : (arrayType(value) ?? typeof value);
  return new TypeError(`${name} must be ${wanted}, not ${found}`);
}

export function float(value: unknown, name: string): number {
  if (typeof value !== "number") throw wrongType(name, "a number", value);
  return value;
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

export function text(value: unknown, name: string): string {
  if (typeof value !== "string") throw wrongType(name, "a string", value);
  return value;
}

export function list<T>(value: ArrayLike<T>, name: string): ArrayLike<T> {
  if (Array.isArray(value) || arrayType(value)) return value;
  throw wrongType(name, "an array", value);
}

export function bytes(value: Uint8Array, name: string): Uint8Array {
  if (arrayType(value) !== "Uint8Array") throw wrongType(name, "a Uint8Array", value);
  return value;
}
