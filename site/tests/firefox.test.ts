// The parts that differ most between browsers, in the system's own Firefox. Playwright drives only its own patched
// Firefox, so this test uses Puppeteer.

import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { launch } from "puppeteer-core";
import { eventually } from "./harness";
import { article, articleStyles, example, scenarioAsking, strictPolicy } from "./harness/embedding";
import { siteFolder, startHost } from "./harness/host";
import { debianProgram, needing } from "./harness/programs";

test(
  "in Firefox the page, the page offline, an example and the single file follow the typing",
  needing("firefox-esr"),
  async (t) => {
    const files = { "article.html": article(example(scenarioAsking("3000m"))), "article.css": articleStyles };
    const host = await startHost({ files, headers: { "Content-Security-Policy": strictPolicy } });
    t.after(() => host.close());
    const browser = await launch({
      browser: "firefox",
      executablePath: debianProgram("firefox-esr"),
      timeout: 120_000,
    });
    t.after(() => browser.close());
    const page = await browser.newPage();
    await page.setViewport({ width: 1360, height: 860 });
    const faults: unknown[] = [];
    page.on("pageerror", (error) => faults.push(error));
    page.on("console", (line) => line.type() === "error" && faults.push(line.text()));

    const shows = (selector: string, expected: RegExp) =>
      eventually(async () =>
        assert.match(await page.$eval(`>>> ${selector}`, (box) => box.textContent ?? ""), expected),
      );

    async function request(cpu: string, outcome: RegExp): Promise<void> {
      await shows(".cm-content", /cpu:/);
      const line = await page.evaluateHandle(() => {
        const root = document.querySelector("#playground, podfit-playground")?.shadowRoot;
        return [...(root?.querySelectorAll(".cm-line") ?? [])].find((box) =>
          box.textContent?.includes("cpu:"),
        ) as Element;
      });
      await line.click();
      await page.keyboard.press("End");
      await page.keyboard.down("Shift");
      await page.keyboard.press("Home");
      await page.keyboard.up("Shift");
      await page.keyboard.type(`cpu: ${cpu}`);
      await shows(".counts", outcome);
    }

    await page.goto(`${host.url}article.html`);
    await request("300m", /1 running/);

    await page.goto(pathToFileURL(`${siteFolder}/podfit-offline.html`).href);
    await request("300m", /1 running/);

    await page.goto(host.url);
    await shows(".offline-mark", /Works offline/);
    mkdirSync("build/out/screenshots", { recursive: true });
    await page.screenshot({ path: "build/out/screenshots/firefox.png" });
    host.close();
    await page.goto(`${host.url}index.html`);
    await request("300m", /1 running/);
    assert.deepEqual(faults, []);
  },
);
