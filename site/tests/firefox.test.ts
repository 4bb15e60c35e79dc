// The parts that differ most between browsers, in the system's own Firefox, driven over WebDriver BiDi.

import { pathToFileURL } from "node:url";
import { firefox } from "playwright-core";
import { browserTest, screenshot, siteFolder } from "./harness";
import { article, articleStyles, example, lowerRequest, scenarioAsking, strictPolicy } from "./harness/embedding";
import { ready, retype, shows } from "./harness/playground";
import { debianProgram, needing } from "./harness/programs";

browserTest(
  "in Firefox the playground, an embedded example and the single file follow the typing",
  async ({ page, host }) => {
    for (const address of [pathToFileURL(`${siteFolder}/podfit-offline.html`).href, host.url]) {
      await page.goto(address);
      await ready(page);
      await page.getByText("Works offline").waitFor();
      await screenshot(page, "firefox");
      await retype(page, '"1"', "300m");
      await shows(page.locator(".counts"), /1 running$/);
    }
    await page.goto(`${host.url}article.html`);
    await lowerRequest(page, page.locator("podfit-playground"));
    await screenshot(page, "firefox-embed");
  },
  {
    ...needing("firefox-esr"),
    launch: () => firefox.launch({ channel: "moz-firefox", executablePath: debianProgram("firefox-esr") }),
    path: null,
    // Firefox cannot emulate media features, which null leaves alone.
    context: { serviceWorkers: "allow", colorScheme: null, contrast: null, forcedColors: null, reducedMotion: null },
    files: { "article.html": article(example(scenarioAsking("3000m"))), "article.css": articleStyles },
    headers: { "Content-Security-Policy": strictPolicy },
  },
);
