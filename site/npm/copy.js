#!/usr/bin/env node
// Copies embed.js and the files that it loads into a site's folder of static files.

import { cpSync } from "node:fs";

const [folder, ...extra] = process.argv.slice(2);
if (!folder || folder.startsWith("-") || extra.length > 0) {
  console.error("usage: podfit-embed FOLDER\nexample: npx podfit-embed static/podfit");
  process.exit(2);
}
const own = new Set(["copy.js", "embed.d.ts", "package.json", "README.md"].map((name) => `/${name}`));
const home = new URL(".", import.meta.url);
cpSync(home, folder, { recursive: true, filter: (path) => !own.has(path.replace(/.*[\\/]/, "/")) });
console.log(`Copied to ${folder}. Load its embed.js with <script type="module">.`);
