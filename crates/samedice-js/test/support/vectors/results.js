// The results of vectors/README.md: how a value is written, and how it enters a digest.

const scratch = new DataView(new ArrayBuffer(8));

const littleEndian = (write) => {
  scratch.setBigUint64(0, 0n);
  write();
  return new Uint8Array(scratch.buffer.slice(0));
};

const toHex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

export const fromHex = (digits) => Uint8Array.from(digits.match(/../g), (it) => parseInt(it, 16));

export const readFloat = (bits) => new DataView(fromHex(bits.slice(2)).buffer).getFloat64(0);

export const readList = (text) => (text === "[]" ? [] : text.slice(1, -1).split(","));

const value = (show, ...chunks) => ({ show, chunks });

const word = (number) => littleEndian(() => scratch.setBigUint64(0, BigInt(number), true));

/** An integer or a boolean. */
export const int = (number) => value(() => `${number}`, word(number));

export const int128 = (number) => value(() => `${number}`, word(number), word(number >> 64n));

export function f64(number) {
  const bytes = littleEndian(() => scratch.setFloat64(0, number, true));
  return value(() => `0x${toHex(bytes.toReversed())}`, bytes);
}

export function f32(number) {
  const bytes = littleEndian(() => scratch.setFloat32(0, number, true));
  return value(() => `0x${toHex(bytes.slice(0, 4).reverse())}`, bytes);
}

export const seed = (it) => value(() => `${it}`, it.toBytes());

export const bytes = (it) => value(() => toHex(it), it);

export const text = (it) => value(() => `${it}`, new TextEncoder().encode(it));

export const list = (items) => ({
  show: () => `[${items.map((item) => item.show())}]`,
  chunks: items.flatMap((item) => item.chunks),
});

export const listOf = (kind, items) => list(Array.from(items, (item) => kind(item)));

/** FNV-1a 64, in two halves. Its prime is 2^40 + 0x1b3. */
class Digest {
  high = 0xcbf29ce4;
  low = 0x84222325;

  add(chunk) {
    for (const byte of chunk) {
      const low = (this.low ^ byte) >>> 0;
      const carry = Math.floor((low * 0x1b3) / 2 ** 32);
      this.high = (Math.imul(this.high, 0x1b3) + carry + (low << 8)) >>> 0;
      this.low = (low * 0x1b3) >>> 0;
    }
  }

  toString() {
    return [this.high, this.low].map((half) => half.toString(16).padStart(8, "0")).join("");
  }
}

/** The result of `count` calls. */
export function table(count, call) {
  const [first, digest] = [[], new Digest()];
  for (let n = 0; n < count; n++) {
    const { show, chunks } = call(n);
    if (n < 3) first.push(show());
    for (const chunk of chunks) digest.add(chunk);
  }
  return `first=${first} count=${count} digest=${digest}`;
}

/** The result of `count` draws. */
export const run = (rng, count, draw) => `${table(count, (n) => draw(rng, n))} state=${rng}`;
