import { Binomial, type BulkDistribution, Poisson, UniformInt, Zipf } from "samedice";
import { element, find, press, showCommand } from "./page.js";
import type { World } from "./world.js";

const DRAWS = 10_000;

/** Each with its name and parameters as the program takes them. */
const CHOICES: readonly (readonly [string, BulkDistribution<Float64Array>])[] = [
  ["binomial 24 0.5", new Binomial(24, 0.5)],
  ["poisson 6", new Poisson(6)],
  ["zipf 20 1", new Zipf(20, 1)],
  ["int 1 20", new UniformInt(1, 20)],
];

let chosen = 0;

export function showHistogram(world: World): void {
  const buttons = CHOICES.map(([name], index) => {
    const button = element("button", "", name);
    button.addEventListener("click", () => {
      chosen = index;
      showBars(world, buttons);
    });
    return button;
  });
  find("#choices").replaceChildren(...buttons);
  showBars(world, buttons);
}

function showBars(world: World, buttons: HTMLElement[]): void {
  const [name, distribution] = CHOICES[chosen] as (typeof CHOICES)[number];
  const values = world.seed.fork("draws").rng().drawInto(distribution, new Float64Array(DRAWS));
  const least = Math.min(...values);
  const counts = new Array<number>(Math.max(...values) - least + 1).fill(0);
  for (const value of values) counts[value - least] = (counts[value - least] ?? 0) + 1;

  const bars = counts.map((count, place) => {
    const bar = element("span", "bar");
    bar.style.setProperty("--share", `${count / Math.max(...counts)}`);
    const percent = element("span", "percent", `${((100 * count) / DRAWS).toFixed(2)}%`);
    return element("li", "", percent, bar, element("span", "value", `${least + place}`));
  });
  press(chosen, buttons);
  find("#bars").replaceChildren(...bars);
  const source = `${world.argument} --fork draws`;
  showCommand("#histogram-command", `samedice draw ${source} ${name} --count ${DRAWS} --histogram`);
}
