// How each kind of JSON in test/released is opened, and what is then drawn from it.

const times = (length, call) => Array.from({ length }, call);
const words = (rng) => times(3, () => `${rng.nextU64()}`);

export function players(samedice) {
  const { AnyGenerator, Dice, Indexed, Loot, Normal, Rng, Scatter, Seed, SeedCode } = samedice;
  const { Snapshot, Streams, WeightTree } = samedice;
  const draws = (distribution, count) => {
    const rng = Seed.from(7).rng();
    return times(count, () => rng.draw(distribution));
  };
  return {
    Seed: (saved) => words(Seed.parse(saved).rng()),
    Rng: (saved) => words(Rng.parse(saved)),
    AnyGenerator: (saved) => words(AnyGenerator.parse(saved)),
    Streams(saved) {
      const streams = Streams.fromSnapshot(saved);
      const names = [...saved.streams.map(({ name }) => name), "unused"];
      return [...names.map((name) => streams.stream(name).unit()), `${streams.checksum()}`];
    },
    Snapshot(saved) {
      const snapshot = Snapshot.parse(saved);
      return [`${snapshot.checksum()}`, Buffer.from(snapshot.toBytes()).toString("base64")];
    },
    Dice: (saved) => draws(new Dice(saved), 12),
    Loot(saved) {
      const loot = Loot.fromStoredJson(saved);
      const tables = loot.tableNames.flatMap((name) =>
        times(loot.latestVersion + 1, (_, version) => loot.table(name).atVersion(version)),
      );
      const printed = (drops) => drops.map(({ item, count }) => `${item}*${count}`).join("+");
      return tables.map((table) => draws(table, 24).map(printed).join("|"));
    },
    WeightTree: (saved) => draws(new WeightTree(saved), 12),
    SeedCode: (saved) => words(SeedCode.parse(saved).seed.rng()),
    Indexed: ({ seed }) => new Indexed(Seed.parse(seed)).draw(17, new Normal(170, 8)),
    Scatter: ({ seed, gap }) =>
      new Scatter(Seed.parse(seed), gap).points([0, 0], [5, 5]).map((it) => it.position),
  };
}
