// Prints the opening example's first screen, and the result behind it, as JSON. Its argument is the engine.

import { examples } from "../src/playground/examples";
import { renderPlayground } from "../src/playground/static";
import { startEngine } from "./engine";

const ask = await startEngine(process.argv[2] ?? "");
const { scenario } = examples[0];
const { result, error } = JSON.parse(ask({ workspace: "first", method: "run", params: scenario }));
if (error) throw new Error(`the opening example does not run: ${error}`);
console.log(JSON.stringify({ markup: renderPlayground(scenario, result), view: result }));
