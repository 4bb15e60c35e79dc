// Compresses standard input to xz, at the preset (0 to 9) that is its argument. No Go encoder comes within a
// third of liblzma's result on the engine, and liblzma's WebAssembly build runs wherever Node.js does.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { buffer } from "node:stream/consumers";
import { initModule, xzAsync } from "node-liblzma/wasm";
import createModule from "node-liblzma/wasm/liblzma.js";

const crc32 = 1;
const wasmBinary = readFileSync(createRequire(import.meta.url).resolve("node-liblzma/wasm/liblzma.wasm"));
await initModule(() => createModule({ wasmBinary }));
process.stdout.write(await xzAsync(await buffer(process.stdin), { preset: Number(process.argv[2]), check: crc32 }));
