// relay IN OUT: one stop of a save's trip through every language.

import { readFileSync, writeFileSync } from "node:fs";
import { Normal, Streams } from "samedice";

const [input, output] = process.argv.slice(2);
const streams = Streams.fromSnapshot(readFileSync(input, "utf8"));
for (let roll = 0; roll < 3; roll++) streams.stream("combat").int(1, 20);
streams.stream("heights").draw(new Normal(170, 8));
streams.stream("js").unit();
writeFileSync(output, JSON.stringify(streams));
console.log(`${streams.checksum()}`);
