// Runs one file of vectors. A case that no rule knows is a failure.

function attempt(compute) {
  try {
    const result = compute();
    return typeof result === "string" ? result : result?.show?.();
  } catch (error) {
    return error instanceof RangeError ? "rejected" : `${error.stack}`;
  }
}

/** A rule is a pattern, and either what runs its cases or why they cannot be run. */
export function runRules(rules, contents) {
  const report = { passed: 0, skipped: 0, failures: [] };
  for (const line of contents.split(/\r?\n/).filter((it) => it && !it.startsWith("#"))) {
    const [name, expected] = line.split(" => ");
    const [pattern, rule] = rules.find(([it]) => it.test(name)) ?? [/^/, () => "no rule"];
    if (typeof rule === "string") {
      report.skipped++;
      continue;
    }
    const count = Number(expected.match(/ count=(\d+) digest=/)?.[1] ?? 1);
    const found = attempt(() => rule(name.match(pattern).slice(1), count, expected));
    if (found === expected) report.passed++;
    else report.failures.push({ name, expected, found });
  }
  return report;
}
