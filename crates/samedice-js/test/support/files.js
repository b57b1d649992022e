import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const PACKAGE = fileURLToPath(new URL("../..", import.meta.url));
export const ROOT = join(PACKAGE, "../..");

/** The Rust program, which `cargo xtask js` builds. */
export const PROGRAM = process.env.SAMEDICE ?? join(ROOT, "target/debug/samedice");

export const readVectors = (file) => readFileSync(join(ROOT, "vectors", `${file}.txt`), "utf8");
