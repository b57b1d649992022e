// Copies a generator between the registers and its object. Loops here would double the time that
// it takes two generators to draw in turn.

import { registers } from "./engine.js";

type Four = [number, number, number, number];

/** What the registers hold, in 32-bit words. */
export type Parked = [...Four, ...Four, ...Four];

export function load(parked: Parked): void {
  const words = registers();
  words[0] = parked[0];
  words[1] = parked[1];
  words[2] = parked[2];
  words[3] = parked[3];
  words[4] = parked[4];
  words[5] = parked[5];
  words[6] = parked[6];
  words[7] = parked[7];
  words[8] = parked[8];
  words[9] = parked[9];
  words[10] = parked[10];
  words[11] = parked[11];
}

export function store(parked: Parked): void {
  const words = registers() as unknown as Parked;
  parked[0] = words[0];
  parked[1] = words[1];
  parked[2] = words[2];
  parked[3] = words[3];
  parked[4] = words[4];
  parked[5] = words[5];
  parked[6] = words[6];
  parked[7] = words[7];
  parked[8] = words[8];
  parked[9] = words[9];
  parked[10] = words[10];
  parked[11] = words[11];
}
