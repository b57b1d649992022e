import { Seed, SeedCode } from "samedice";

export interface World {
  readonly seed: Seed;
  /** The seed as the program takes it, safe to paste into a shell. */
  readonly argument: string;
  /** How the text was read, if that is worth saying. */
  readonly note: string;
  readonly isSuspect: boolean;
}

/** Throws a `RangeError` if the text is no seed. */
export function readWorld(typed: string): World {
  if (!SeedCode.resembles(typed)) return fromInput(typed, "");
  try {
    const code = SeedCode.parse(typed);
    return {
      seed: code.seed,
      argument: code.text,
      note: "A seed code. Its check character is right.",
      isSuspect: false,
    };
  } catch {
    return fromInput(typed, "If that is a code, it is mistyped. This is its world as text.");
  }
}

function fromInput(typed: string, warning: string): World {
  const seed = Seed.fromInput(typed);
  // Shells differ on quoting, so all but plain words go as the written seed.
  const [, words] = /^ *(\w[\w ]{0,40}?) *$/.exec(typed) ?? [];
  const argument = words?.includes(" ") ? `"${words}"` : (words ?? `${seed}`);
  return { seed, argument, note: warning, isSuspect: warning !== "" };
}
