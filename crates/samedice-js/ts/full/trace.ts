import { flag, noMore, options, text, u32, wrongType } from "../checks.js";
import { FROM_REGISTERS, sendText } from "../engine.js";
import { toUtf8 } from "../utf8.js";
import { full, MAX_SAVE_BYTES, replyJson, replyText, type Status } from "./engine.js";
import type { Registry } from "./registry.js";
import { Stored } from "./stored.js";

/** Records which line drew from which stream. `streams.tracer` is one. It changes no draw. */
export class Tracer extends Stored {
  readonly #registry: Registry;

  /** @internal */
  constructor(registry: Registry) {
    super();
    this.#registry = registry;
  }

  get isOn(): boolean {
    return this.#registry.isTracing;
  }

  /** Starts a new trace, which keeps the latest `capacity` entries. Call it between ticks. */
  start(capacity: number, ...extra: []): void {
    noMore(extra);
    const entries = u32(capacity, "capacity");
    if (entries > MAX_ENTRIES) throw new RangeError(`capacity must be at most ${MAX_ENTRIES}`);
    this.#registry.pin();
    full.tracer_start(this.#registry.slot(), entries);
    this.#registry.isTracing = true;
  }

  /** Stops recording, and keeps the trace. */
  stop(...extra: []): void {
    noMore(extra);
    full.tracer_stop(this.#registry.slot());
    this.#registry.isTracing = false;
  }

  /** Says that the next tick to begin is a replay. `streams.restore` and `load` say so themselves. */
  markRollback(...extra: []): void {
    noMore(extra);
    full.tracer_mark_rollback(this.#registry.slot());
  }

  /** A copy of what has been recorded since the start. Take it between ticks. */
  trace(...extra: []): Trace {
    noMore(extra);
    return new Trace(FROM_REGISTERS, full.tracer_trace(this.#registry.slot()));
  }

  toJSON(): Trace {
    return this.trace();
  }
}

/** More might not fit in a string, or in the module. */
const MAX_ENTRIES = 2_000_000;

export interface Rules {
  /** For two builds whose lines differ, or two languages. */
  readonly ignoreSites?: boolean;
  /** For tests: ticks that one side lacks, and notes that changed places, are differences too. */
  readonly strict?: boolean;
}

/** What a tracer recorded, here or in another language. */
export class Trace {
  /** The file that `samedice diff` reads. */
  readonly jsonLines: string;

  /** Use `streams.tracer.trace()` or {@link Trace.parse}. */
  constructor(key: typeof FROM_REGISTERS, jsonLines: Status) {
    if (key !== FROM_REGISTERS) throw new TypeError("make a trace with Trace.parse");
    this.jsonLines = replyText(jsonLines);
  }

  /** Reads a trace from its file's text, from JSON, or from a message that it was posted in. */
  static parse(stored: string | Pick<Trace, "jsonLines">, ...extra: []): Trace {
    noMore(extra);
    const jsonLines = (stored as Trace | undefined)?.jsonLines ?? (stored as string);
    sendText(jsonLines, "a stored trace", MAX_SAVE_BYTES);
    return new Trace(FROM_REGISTERS, full.trace_parse());
  }

  /** Finds the first use of a stream, or note, in which this trace and `right` differ. */
  compare(right: Trace, rules: Rules = {}, ...extra: []): Comparison {
    noMore(extra);
    if (!(right instanceof Trace)) throw wrongType("right", "a Trace (from Trace.parse)", right);
    const { ignoreSites = false, strict = false } = options(rules, "rules", [
      "ignoreSites",
      "strict",
    ]);
    const flags = [flag(ignoreSites, "ignoreSites"), flag(strict, "strict")] as const;
    const leftBytes = sendPair(this.jsonLines, right.jsonLines, "the traces", MAX_SAVE_BYTES);
    const [words, report] = replyJson<[string, string]>(full.trace_compare(leftBytes, ...flags));
    return new Comparison(words, JSON.parse(report));
  }

  toJsonLines(...extra: []): string {
    noMore(extra);
    return this.jsonLines;
  }

  toJSON(): string {
    return this.jsonLines;
  }
}

/**
 * Sends one text after another, and gives the size of the first.
 * @internal
 */
export function sendPair(first: string, second: string, name: string, most?: number): number {
  const { length } = toUtf8(text(first, name), name);
  sendText(first + text(second, name), name, most);
  return length;
}

/** What one side did where two traces part. */
export interface TraceEntry {
  readonly file: string;
  readonly line: number;
  readonly column?: number;
  /** The Bevy system that did it. */
  readonly system?: string;
  /** How many steps the stream took, unless this is a note. */
  readonly steps?: bigint;
  /** A note's value. An integer is a bigint, and a float is a number. */
  readonly note?: bigint | number | string | Uint8Array;
  /** For a note of a duration, its length. */
  readonly nanos?: bigint;
}

type Written = Omit<TraceEntry, "steps" | "note" | "nanos"> &
  Partial<Record<"steps" | "int" | "float" | "text" | "nanos" | "bytes", string>>;

const fromHex = (digits: string): Uint8Array =>
  Uint8Array.from(digits.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));

function entryOf({ steps, int, float, text, nanos, bytes, ...place }: Written): TraceEntry {
  if (steps) return { ...place, steps: BigInt(steps) };
  if (nanos) return { ...place, nanos: BigInt(nanos) };
  if (int) return { ...place, note: BigInt(int) };
  if (float) return { ...place, note: new DataView(fromHex(float).buffer).getFloat64(0) };
  return { ...place, note: text ?? fromHex(bytes ?? "") };
}

/** The part of what `samedice diff --json` prints that is used here. */
interface Report {
  readonly equal: boolean;
  readonly parting: {
    readonly tick: string | null;
    readonly stream: string;
    readonly left: Written | null;
    readonly right: Written | null;
  } | null;
}

/** How two traces compare. Those that have nothing in common do not agree, and do not part either. */
export class Comparison {
  readonly agrees: boolean;
  /** Where they part, unless that is before the first tick. It is a bigint only if it must be. */
  readonly tick: number | bigint | undefined;
  /** The name of the stream or of the note at which they part. */
  readonly stream: string | undefined;
  /** What each side did there, unless it did nothing more under that name in that tick. */
  readonly left: TraceEntry | undefined;
  readonly right: TraceEntry | undefined;
  /** A few lines for people, as `samedice diff` prints them. */
  readonly message: string;

  /** @internal */
  constructor(message: string, { equal, parting }: Report) {
    const tick = parting?.tick ? BigInt(parting.tick) : undefined;
    this.agrees = equal;
    this.tick = Number.isSafeInteger(Number(tick)) ? Number(tick) : tick;
    this.stream = parting?.stream;
    this.left = parting?.left ? entryOf(parting.left) : undefined;
    this.right = parting?.right ? entryOf(parting.right) : undefined;
    this.message = message;
  }

  toString(): string {
    return this.message;
  }
}
