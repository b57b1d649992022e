/** A class whose data is private, which `JSON.stringify` would silently leave out. */
export abstract class Unstored {
  /** Throws. Store what this was made from instead. */
  toJSON(): never {
    throw new TypeError(
      "noise and distributions have no JSON form: store what they were made from",
    );
  }
}
