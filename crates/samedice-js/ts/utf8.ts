// UTF-8, held in a string with a character for each byte. Some engines, such as JavaScriptCore, have
// no TextEncoder or TextDecoder, but all have the functions that escape a URI.

/** A call may take only so many arguments. */
const CHUNK_BYTES = 2 ** 13;

export function toUtf8(text: string, name: string): string {
  // To replace it with U+FFFD would give two names one seed.
  if (/\p{Cs}/u.test(text)) throw new RangeError(`${name} has half of a surrogate pair`);
  return text.replace(/\P{ASCII}+/gu, (run) => unescape(encodeURIComponent(run)));
}

export function fromUtf8(bytes: Uint8Array, first = 0, end: number = bytes.length): string {
  let text = "";
  let all = 0;
  for (let start = first; start < end; start += CHUNK_BYTES) {
    // V8 spreads a plain array several times as fast as a typed one.
    const codes = new Array<number>(Math.min(CHUNK_BYTES, end - start));
    for (let place = 0; place < codes.length; place++) {
      codes[place] = bytes[start + place] as number;
      all |= codes[place] as number;
    }
    text += String.fromCharCode.apply(null, codes);
  }
  return all < 128 ? text : text.replace(/[\x80-\xff]+/g, (run) => decodeURIComponent(escape(run)));
}

/** Copies each character's code, and tells whether all were ASCII. */
export function copyCodes(text: string, out: Uint8Array, start: number): boolean {
  let all = 0;
  for (let place = 0; place < text.length; place++) {
    const code = text.charCodeAt(place);
    out[start + place] = code;
    all |= code;
  }
  return all < 128;
}
