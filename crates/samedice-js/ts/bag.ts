// The items are JavaScript's own values, which cannot enter the module, so the two piles are kept here.

import { list, noMore } from "./checks.js";
import { storedFields } from "./full/stored.js";
import { type Rng, use } from "./rng.js";

/** What a bag's JSON holds, and a structured clone of it. */
export interface Piles<Item> {
  /** The items still to be drawn, from the top. */
  readonly pile: readonly Item[];
  /** The discards, oldest first. */
  readonly discards: readonly Item[];
}

/** For a bag that is not to be shuffled. */
export const UNSHUFFLED = Symbol() as unknown as Rng;

/**
 * A deck of cards, or a bag of tiles: a shuffled pile to draw from, and a pile of discards. Only
 * shuffling uses the generator. Save the two together, and the game resumes exactly.
 */
export class Bag<Item> implements Piles<Item> {
  /** A copy of the items still to be drawn, from the top. */
  declare readonly pile: readonly Item[];
  /** A copy of the discards, oldest first. */
  declare readonly discards: readonly Item[];
  /** Its top comes last. */
  #pile: Item[];
  #discards: Item[] = [];

  /** The items as a pile, in the order that `rng.shuffle` gives them. */
  constructor(items: ArrayLike<Item>, rng: Rng, ...extra: []) {
    noMore(extra);
    this.#pile = Array.from(list(items, "items")).reverse();
    // Own properties, which deep equality and a structured clone can see.
    Object.defineProperties(this, {
      pile: { enumerable: true, get: () => [...this.#pile].reverse() },
      discards: { enumerable: true, get: () => [...this.#discards] },
    });
    if (rng === UNSHUFFLED) return;
    use(rng);
    this.reshuffle(rng);
  }

  /** Exactly these piles: a stacked deck, or one from a save of your own. */
  static fromPiles<Item>(
    pile: ArrayLike<Item>,
    discards: ArrayLike<Item>,
    ...extra: []
  ): Bag<Item> {
    noMore(extra);
    const bag = new Bag(list(pile, "pile"), UNSHUFFLED);
    bag.#discards = Array.from(list(discards, "discards"));
    return bag;
  }

  /** Reads a bag back from JSON, or from a message that it was posted in. */
  static parse<Item>(stored: Piles<Item> | string, ...extra: []): Bag<Item> {
    noMore(extra);
    const { pile, discards } = storedFields(stored, "a stored bag", ["pile", "discards"]);
    return Bag.fromPiles<Item>(storedList(pile), storedList(discards));
  }

  /** Takes the top item. An empty pile is first refilled from the discards, if there are any. */
  draw(rng: Rng, ...extra: []): Item | undefined {
    noMore(extra);
    use(rng);
    if (this.#pile.length === 0) this.reshuffle(rng);
    return this.#pile.pop();
  }

  /** Draws an item and discards it at once, so that each comes once before any comes again. */
  cycle(rng: Rng, ...extra: []): Item | undefined {
    noMore(extra);
    use(rng);
    if (this.#pile.length + this.#discards.length === 0) return undefined;
    const item = this.draw(rng) as Item;
    this.#discards.push(item);
    return item;
  }

  /** Adds an item to the discards. It need not have come from this bag. */
  discard(item: Item, ...extra: []): void {
    noMore(extra);
    this.#discards.push(item);
  }

  /** Puts an item on top of the pile, to be drawn next. */
  putBack(item: Item, ...extra: []): void {
    noMore(extra);
    this.#pile.push(item);
  }

  /** Puts the discards under the pile, and shuffles it all. */
  reshuffle(rng: Rng, ...extra: []): void {
    noMore(extra);
    use(rng);
    this.#pile = this.shuffled([...this.pile, ...this.#discards], rng).reverse();
    this.#discards = [];
  }

  /** A separate bag of the same items, as for a rollback. */
  clone(...extra: []): Bag<Item> {
    noMore(extra);
    return Bag.parse(this);
  }

  protected shuffled(items: Item[], rng: Rng): Item[] {
    return rng.shuffle(items);
  }
}

/** Lua cannot tell an empty list from an empty object, and its encoders write the latter. */
function storedList<Item>(items: readonly Item[]): readonly Item[] {
  const isObject = Object.getPrototypeOf(items ?? []) === Object.prototype;
  return isObject && Object.keys(items).length === 0 ? [] : items;
}
