import { Loot, type LootTable } from "samedice";
import tables from "./loot.json" with { type: "json" };
import { element, find, press, showCommand } from "./page.js";
import { HEIGHT, type Place, WIDTH } from "./terrain.js";
import type { World } from "./world.js";

const CHEST: LootTable = new Loot(tables).table("chest");

export function showChests(world: World, places: readonly Place[]): void {
  const markers = places.map(marker);
  const rows = places.map((place, index) => row(world, place, index));
  const choose = (index: number): void => {
    press(index, markers, rows);
    const path = `${world.argument} --fork chests --at ${places[index] ?? "0,0"}`;
    showCommand("#loot-command", `samedice loot loot.json chest ${path}`);
  };
  for (const [index, button] of [...markers.entries(), ...rows.entries()]) {
    button.addEventListener("click", () => choose(index));
  }
  find("#markers").replaceChildren(...markers);
  find("#chests").replaceChildren(...rows.map((button) => element("li", "", button)));
  choose(0);
}

function marker([x, y]: Place, index: number): HTMLElement {
  const button = element("button", "badge marker", `${index + 1}`);
  button.ariaLabel = `Chest ${index + 1}`;
  button.style.left = `${(100 * x) / WIDTH}%`;
  button.style.top = `${(100 * y) / HEIGHT}%`;
  return button;
}

function row(world: World, place: Place, index: number): HTMLElement {
  const drops = world.seed.fork("chests").at(place).rng().draw(CHEST);
  const names = drops.map(({ item, count }) => (count === 1 ? item : `${item} x${count}`));
  return element(
    "button",
    "chest",
    element("span", "badge", `${index + 1}`),
    element("span", "drops", names.join(", ") || "nothing"),
    element("span", "note", `at ${place.join(", ")}`),
  );
}
