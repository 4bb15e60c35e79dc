// Unpacks what `make dist` writes outside the checkout, and uses it as its user would.

import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { browserTest } from "./harness";
import { article, articleStyles, example, lowerRequest, scenarioAsking } from "./harness/embedding";
import { ready, retype, shows } from "./harness/playground";

const outside = mkdtempSync(join(tmpdir(), "podfit-"));
const dist = join(outside, "dist");
after(() => rmSync(outside, { recursive: true }));

function run(cwd: string, program: string, ...args: string[]): string {
  return execFileSync(program, args, { cwd, encoding: "utf8" });
}

const platform = run(".", "go", "env", "GOOS", "GOARCH").trim().split("\n");
run(".", "go", "run", "./build", "-version=1.2.3", `-dist=${dist}`, "dist", platform.join("/"));

test("the checksums cover every package, and hold", () => {
  const sums = readdirSync(dist)
    .filter((name) => name !== "SHA256SUMS")
    .map(
      (name) =>
        `${createHash("sha256")
          .update(readFileSync(join(dist, name)))
          .digest("hex")}  ${name}\n`,
    );
  assert.equal(sums.length, 4);
  assert.equal(readFileSync(`${dist}/SHA256SUMS`, "utf8"), sums.join(""));
});

test("the notices name what is compiled in, with its licence", () => {
  const notices = readFileSync(`${dist}/THIRD-PARTY-NOTICES.txt`, "utf8");
  for (const part of [
    "The Go Authors",
    "gopkg.in/yaml.v3",
    "safejs",
    "preact",
    "@codemirror/view",
    "Marijn Haverbeke",
  ]) {
    assert.ok(notices.includes(part), part);
  }
});

browserTest(
  "the site archive is a working playground",
  async ({ page, addHost }) => {
    run(outside, "tar", "xzf", `${dist}/podfit-site-1.2.3.tar.gz`);
    await page.goto((await addHost({ folder: `${outside}/podfit-site-1.2.3` })).url);
    await ready(page);
    await retype(page, '"1"', "300m");
    await shows(page.locator(".counts"), /1 running$/);
  },
  { path: null },
);

browserTest(
  "the npm package installs, has types, and copies a working embed",
  async ({ page, addHost }) => {
    writeFileSync(`${outside}/package.json`, '{"type": "module"}');
    run(outside, "npm", "install", "--offline", "--no-audit", `${dist}/podfit-embed-1.2.3.tgz`);
    run(outside, "npx", "--no", "podfit-embed", "static/podfit");
    writeFileSync(
      `${outside}/use.ts`,
      `import type { PodfitPlaygroundAttributes } from "podfit-embed";
      export const good: PodfitPlaygroundAttributes = { theme: "dark" };
      // @ts-expect-error
      export const bad: PodfitPlaygroundAttributes = { theme: "blue" };`,
    );
    run(outside, resolve("site/node_modules/.bin/tsc"), "--noEmit", "--strict", "--module", "nodenext", "use.ts");
    const files = {
      "index.html": article(example(scenarioAsking("3000m")), "podfit/embed.js"),
      "article.css": articleStyles,
    };
    await page.goto((await addHost({ folder: `${outside}/static`, files })).url);
    await lowerRequest(page, page.locator("podfit-playground"));
  },
  { path: null },
);

test("the command knows its version, runs a scenario, and serves the site from inside itself", async (t) => {
  const name = `podfit-1.2.3-${platform.join("-")}`;
  run(outside, "tar", "xzf", `${dist}/${name}.tar.gz`);
  const podfit = `${outside}/${name}/podfit`;
  assert.match(run(outside, podfit, "--version"), /\b1\.2\.3\b/);
  writeFileSync(`${outside}/pod.txtar`, scenarioAsking("3"));
  assert.match(run(outside, podfit, "run", "pod.txtar"), /1 Insufficient cpu/);

  const server = spawn(podfit, ["serve", "--port", "0"], { cwd: outside });
  t.after(() => server.kill());
  const address = new URL(/http\S+/.exec(String(await once(server.stdout, "data")))?.[0] ?? "");
  for (const path of ["index.html", "embed.js", "docs/embedding.html"]) {
    assert.equal(await (await fetch(address + path)).text(), readFileSync(`build/out/site/${path}`, "utf8"));
  }
  const second = spawnSync(podfit, ["serve", "--port", address.port], { encoding: "utf8" });
  assert.equal(second.status, 1);
  assert.match(second.stderr, /--port/);
});
