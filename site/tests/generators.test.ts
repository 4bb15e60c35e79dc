// Builds real sites from the recipes in the manual, as they are printed there.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { Lexer } from "marked";
import { browserTest, screenshot, siteFolder } from "./harness";
import { lowerRequest, scenarioAsking } from "./harness/embedding";
import { needing } from "./harness/programs";

/** The code blocks under a heading of the embedding page. */
function recipe(heading: string): string[] {
  const section = readFileSync("site/docs/embedding.md", "utf8").split(`\n## ${heading}\n`)[1]?.split("\n## ")[0];
  assert.ok(section, `the manual has no recipe for ${heading}`);
  const blocks = Lexer.lex(section).flatMap((token) => (token.type === "code" ? [token.text] : []));
  return blocks.map((text) => text.replace("SCENARIO", scenarioAsking("3000m").trimEnd()));
}

function project(name: string, podfit: string, files: Record<string, string | undefined>): string {
  const folder = resolve("build/out/generated", name);
  rmSync(folder, { recursive: true, force: true });
  cpSync(siteFolder, `${folder}/${podfit}`, { recursive: true });
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(`${folder}/${path}`), { recursive: true });
    writeFileSync(`${folder}/${path}`, text ?? "");
  }
  return folder;
}

browserTest(
  "the MkDocs recipe gives a live example",
  async ({ page, addHost }) => {
    const [template, settings, block] = recipe("MkDocs");
    const cwd = project("mkdocs", "docs/podfit", {
      "overrides/main.html": template,
      // The theme's highlighter would come from a CDN.
      "mkdocs.yml": `${settings}\n  highlightjs: false\n`,
      "docs/index.md": "# Home\n",
      "docs/guide/requests.md": `# Requests\n\nBefore.\n\n${block}\n\nAfter.\n`,
    });
    execFileSync("mkdocs", ["build", "--quiet", "--strict"], { cwd });
    const host = await addHost({ folder: `${cwd}/site` });
    await page.goto(`${host.url}guide/requests/`);
    await lowerRequest(page, page.locator("podfit-playground"));
    await screenshot(page, "mkdocs");
  },
  { path: null, ...needing("mkdocs") },
);

browserTest(
  "the Hugo recipe gives a live example, with line numbers on",
  async ({ page, addHost }) => {
    const [shortcode, block] = recipe("Hugo");
    const cwd = project("hugo", "static/podfit", {
      "config.toml": "[markup.highlight]\nlineNos = true\n",
      "layouts/shortcodes/podfit.html": shortcode,
      "layouts/_default/single.html":
        '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">{{ .Content }}',
      "content/guide/requests.md": `---\ntitle: Requests\n---\nBefore.\n\n${block}\n\nAfter.\n`,
    });
    const host = await addHost({ folder: `${cwd}/public` });
    execFileSync("hugo", ["--quiet", "--baseURL", host.url], { cwd });
    await page.goto(`${host.url}guide/requests/`);
    await lowerRequest(page, page.locator("podfit-playground"));
  },
  { path: null, ...needing("hugo") },
);
