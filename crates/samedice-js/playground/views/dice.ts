import { showChart } from "../chart.js";
import { counted, percent, rounded } from "../figures.js";
import { showFields } from "../form.js";
import { element, find, say } from "../page.js";
import { run } from "../runner.js";
import { showCode } from "../snippet.js";
import type { State } from "../state.js";
import { showTable, withoutOdds } from "../table.js";

export async function showDice(state: State): Promise<void> {
  showFields(await run("diceFields", state));
  const { min, max, mean, warning, odds, rolls, ...code } = await run("diceResults", state);
  say("#least", `${min}`);
  say("#mean", typeof mean === "string" ? "unknown" : rounded(mean));
  say("#greatest", `${max}`);
  Object.assign(find("#dice-warning"), { hidden: !warning, textContent: `Note: ${warning}.` });

  const { shown, count } = typeof odds === "string" ? { shown: [], count: 0 } : odds;
  const columns = shown.map(({ total, chance, atLeast }) => {
    return {
      label: `${total}`,
      tick: `${total}`,
      share: state.bars === "chance" ? chance : atLeast,
    };
  });
  showChart("#totals", columns);
  showTable("#dice-odds", typeof odds === "string" ? withoutOdds<never>(odds) : shown, (row) => [
    `${row.total}`,
    percent(row.chance),
    percent(row.atLeast),
  ]);
  const part = `These are ${shown.length} of the ${counted(count)} totals. The code below prints all.`;
  say("#thinned", shown.length < count ? part : "");
  showCode("#dice-odds-code", code.oddsCode);

  find("#dice-rolls").replaceChildren(...rolls.map((total) => element("li", "", `${total}`)));
  showCode("#dice-rolls-code", code.rollsCode);
}
