// Runs the files of vectors/, in Node or in a browser.

import { catalogue, distributions } from "./distributions.js";
import { draws, seeds } from "./everyday.js";
import { games } from "./games.js";
import { generators, intOnAnother, position } from "./generators.js";
import { noise } from "./noise.js";
import { runRules } from "./runner.js";
import { streams } from "./streams.js";

const RULES = {
  seeds,
  generators,
  draws: [intOnAnother, ...draws],
  distributions,
  catalogue,
  position,
  streams,
  noise,
  games,
};

export const FILES = Object.keys(RULES);

/** The package has no maths, quantiles, mock generators or `compat`. */
export const LEFT_OUT = ["math", "more_math", "quantiles", "scripted", "python", "compat"];

export const runFile = (file, contents) => runRules(RULES[file], contents);
