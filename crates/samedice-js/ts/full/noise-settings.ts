// The settings go to the module as JSON, and Rust checks their names and limits.

import { float, list, text, u32, wrongType } from "../checks.js";
import { encode } from "../engine.js";
import { checkSeed, type Seed, sendSeed } from "../seed.js";
import { replyText, type Status } from "./engine.js";
import { sendParts } from "./packing.js";
import { Shelved } from "./shelf.js";

/** Moves each point before it is sampled, by up to `distance` on each axis. */
export interface Warp {
  readonly distance: number;
  readonly frequency: number;
  /** 1 unless given. */
  readonly octaves?: number;
}

interface SharedSettings {
  /** Features are about `1 / frequency` wide. 1 unless given. */
  readonly frequency?: number;
  readonly warp?: Warp | null;
  /** For each axis, the length after which the noise repeats, or 0 for none. */
  readonly period?: readonly number[];
}

export interface NoiseSettings extends SharedSettings {
  /** Layers of ever finer detail, from 1 to 32. 1 unless given. */
  readonly octaves?: number;
  /** Each octave's frequency over that of the one before. 2 unless given. */
  readonly lacunarity?: number;
  /** Each octave's strength over that of the one before. 0.5 unless given. */
  readonly gain?: number;
  /** Rolling hills, unless given as sharp crests. */
  readonly fractal?: "plain" | "ridged";
}

export interface CellularSettings extends SharedSettings {
  /** From 0 for square cells to 1, the default, for fully irregular ones. */
  readonly jitter?: number;
  /** Euclidean unless given. */
  readonly metric?: "euclidean" | "manhattan" | "chebyshev";
}

/** JSON would write NaN as null, and Rust's message for a wrong type would not name the setting. */
function checkSetting(key: string, value: unknown): unknown {
  if (value === undefined || (key === "warp" && value === null)) return value;
  if (key === "" || key === "warp") {
    if (typeof value === "object" && value !== null && !Array.isArray(value)) return value;
    throw wrongType(key || "settings", "an object", value);
  }
  if (key === "fractal" || key === "metric") return text(value, key);
  if (key === "octaves") return u32(value, key);
  if (key === "period") return Array.from(list(value as number[], key));
  const name = /^\d/.test(key) ? "each of period" : key;
  if (!Number.isFinite(float(value, name))) throw new RangeError(`${name} must be finite`);
  return value;
}

/** @internal */
export function shelveNoise(seed: Seed, settings: object, make: (slot: number) => Status): Shelved {
  checkSeed(seed);
  const json = encode(JSON.stringify(settings, checkSetting), "settings");
  return new Shelved(json.length, (slot) => {
    sendParts([json]);
    sendSeed(seed);
    const status = make(slot);
    // The place is in a text that the caller never saw.
    if (status < 0) throw new RangeError(replyText(~status).replace(/ at line 1 column \d+$/, ""));
  });
}
