// The generators that drew lately have seats in the module, and every other one is parked in its own
// object. So most draws copy nothing, and there is never anything to free.

import { registers, wasm } from "./engine.js";

/** The address of a generator in the module. */
export type Seat = number;

type Four = [number, number, number, number];

/** What the registers hold, in 32-bit words. */
type Parked = [...Four, ...Four, ...Four];

/** As many as src/boundary/seats.rs has. */
const SEATS = 1024;
const seated: Place[] = [];
/** Counts the times that a generator has needed a seat. */
let turn = SEATS;

/** Where a generator's state is. The seats refer to this and not to the `Rng`, which may be garbage. */
export class Place {
  /** Out of date while it has a seat. */
  readonly parked: Parked = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
  /** 0 if it has none. */
  seat: Seat = 0;
  /** The seat, unless the generator must hear of each use. */
  quickSeat: Seat = 0;
  /** Which seat it last took, and when. */
  number = 0;
  turn = 0;
}

/** Copies a generator to the registers. */
export function load(place: Place): void {
  if (place.seat === 0) takeSeat(place, true);
  wasm.peek(place.seat);
}

/**
 * Seats a generator, with its parked state or else the one in the registers, which it overwrites.
 *
 * Loops would make it twice as slow. It is also too long for V8 to inline, and must stay so: with this
 * inside them, the draws would be too long to be inlined themselves.
 */
export function takeSeat(place: Place, isParked: boolean): void {
  const words = registers() as unknown as Parked;
  if (isParked) {
    words[0] = place.parked[0];
    words[1] = place.parked[1];
    words[2] = place.parked[2];
    words[3] = place.parked[3];
    words[4] = place.parked[4];
    words[5] = place.parked[5];
    words[6] = place.parked[6];
    words[7] = place.parked[7];
    words[8] = place.parked[8];
    words[9] = place.parked[9];
    words[10] = place.parked[10];
    words[11] = place.parked[11];
  }
  if (place.seat === 0) {
    // One that is back soon gets a seat to itself. New ones share the first, and so do those of a
    // crowd too large to seat, so they push nobody out.
    place.number = turn - place.turn < SEATS ? turn % SEATS : 0;
    place.turn = turn++;
  }
  const leaver = seated[place.number];
  // No call may follow this one, or a stack overflow could lose the state of the leaver.
  const seat = wasm.swap(place.number);
  if (leaver !== undefined) {
    leaver.parked[0] = words[0];
    leaver.parked[1] = words[1];
    leaver.parked[2] = words[2];
    leaver.parked[3] = words[3];
    leaver.parked[4] = words[4];
    leaver.parked[5] = words[5];
    leaver.parked[6] = words[6];
    leaver.parked[7] = words[7];
    leaver.parked[8] = words[8];
    leaver.parked[9] = words[9];
    leaver.parked[10] = words[10];
    leaver.parked[11] = words[11];
    leaver.seat = leaver.quickSeat = 0;
  }
  seated[place.number] = place;
  place.seat = seat;
}

/** Takes every generator out of the module, before that is replaced. */
export function parkAll(): void {
  // A generator that takes its own seat again is the leaver too.
  seated.forEach((place) => {
    load(place);
    takeSeat(place, false);
    place.seat = 0;
  });
  seated.length = 0;
}
