// Seeds and the everyday draws, for a page that has no bundler to leave the rest out.

export type { Whole } from "./checks.js";
export { type BulkDistribution, type Distribution, type List, Rng } from "./rng.js";
export { Seed } from "./seed.js";
