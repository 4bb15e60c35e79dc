// The built engine in Node.js, for the build and for tests that need no page.

import "podfit:go-runtime";
import { readFileSync } from "node:fs";
import { instantiate } from "../src/engine/unpack";

declare const Go: new () => { importObject: WebAssembly.Imports; run(instance: WebAssembly.Instance): void };
declare function podfitHandle(request: string): string;

/** Starts the packed engine at `path`. The result runs a request to its end and gives the reply's text. */
export async function startEngine(path: string): Promise<(request: object) => string> {
  const go = new Go();
  go.run(await instantiate(new Blob([readFileSync(path)]), go.importObject));
  return (request) => {
    let reply = podfitHandle(JSON.stringify({ id: 1, ...request }));
    while (reply.startsWith('{"progress"')) reply = podfitHandle('{"id":1,"method":"step"}');
    return reply;
  };
}
