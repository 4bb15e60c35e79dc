import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { assertAccessible, browserTest, screenshot } from "./harness";
import { openExample, ready, shows } from "./harness/playground";

const why = (page: Page) => page.getByRole("tabpanel", { name: "Why" });

browserTest(
  "the arithmetic of each node stands beside kubectl describe, and leads to its YAML",
  async ({ page }) => {
    await ready(page);
    await shows(why(page), "app asks for 1 CPU, more than any node has even when empty");
    await shows(why(page), /web-1 has \d+m free: 2000m - 1060m reserved - \d+m system pods/);
    await shows(why(page), "2000 - 60 - 10 = 1930m");
    await shows(page.locator(".pane.beside"), "0/2 nodes are available: 2 Insufficient cpu.");
    await why(page)
      .getByRole("button", { name: /^web-1 has/ })
      .click();
    await shows(page.locator(".marked-line"), 'cpu: "1"');
    await assertAccessible(page);
    await screenshot(page, "why-pending");
    await why(page).getByRole("button", { name: "node", exact: true }).click();
    await shows(page.locator(".marked-line"), "machineType: e2-medium");
  },
  { context: { viewport: { width: 1600, height: 950 } } },
);

browserTest("a placed pod says why its node won, and how its toleration misses another", async ({ page }) => {
  await openExample(page, "Taints");
  await shows(why(page), "is on hx5");
  await shows(why(page), "Its nearest toleration has the effect NoSchedule where the taint has NoExecute.");
  assert.equal(await why(page).getByRole("heading", { name: "Fixes" }).count(), 0);
  await screenshot(page, "why-placed");
});
