import assert from "node:assert/strict";
import type { Locator, Page } from "playwright-core";
import { assertAccessible, browserTest, eventually, screenshot } from "./harness";
import { openExample, placed, ready, retype, shows } from "./harness/playground";

const prompt = (page: Page) => page.getByRole("textbox", { name: "Command", exact: true });
const newest = (page: Page): Locator => page.locator(".entry").last();
const holds = (page: Page, text: string) => eventually(async () => assert.equal(await prompt(page).inputValue(), text));

async function run(page: Page, command: string): Promise<void> {
  await prompt(page).fill(command);
  await page.keyboard.press("Enter");
  await shows(newest(page).locator(".entry-command"), command.split(" ", 2).join(" "));
}

const openTaints = (page: Page) => openExample(page, "Taints");

browserTest("a command changes the cluster, the timeline goes back, and undo takes it away", async ({ page }) => {
  await openTaints(page);
  await placed(page, { hx5: 2 });
  await run(page, "k taint nodes hx5 maint=true:NoExecute");
  await shows(newest(page), "node/hx5 tainted");
  await placed(page, { hx5: 0 });

  await page.getByRole("button", { name: "Step back" }).click();
  await placed(page, { hx5: 2 });
  await page.getByRole("button", { name: "Back to now" }).click();
  await placed(page, { hx5: 0 });

  await page.getByRole("button", { name: "Undo command" }).click();
  await placed(page, { hx5: 2 });
  assert.equal(await page.locator(".entry", { hasText: "maint=true" }).count(), 0);
});

browserTest("kubectl's error is its own, with our hint beside it", async ({ page }) => {
  await openTaints(page);
  await run(page, "kubectl get pods -o wide");
  await run(page, "kubectl taint node hx5key=value:NoSchedule-");
  assert.equal(
    await newest(page).locator(".entry-output").innerText(),
    "error: at least one resource name must be specified since 'all' parameter is not set",
  );
  await shows(newest(page).getByRole("note"), "kubectl taint node hx5 key=value:NoSchedule-");
  await screenshot(page, "terminal-light");
  await assertAccessible(page);

  await page.emulateMedia({ colorScheme: "dark" });
  await run(page, "kubectl top pods");
  await prompt(page).fill("kubectl get p");
  await page.keyboard.press("Tab");
  await page.getByRole("list", { name: "Completions" }).waitFor();
  await screenshot(page, "terminal-dark");
  await assertAccessible(page);

  await page.setViewportSize({ width: 360, height: 740 });
  await run(page, "echo '<img src=x>'");
  await shows(newest(page).locator(".entry-output"), "<img src=x>");
  await screenshot(page, "terminal-phone");
});

browserTest("Tab completes, the arrows recall, and the keyboard can leave", async ({ page }) => {
  await openTaints(page);
  await prompt(page).fill("kubectl cord");
  await page.keyboard.press("Tab");
  await holds(page, "kubectl cordon ");
  await page.keyboard.type("h");
  await page.keyboard.press("Tab");
  await shows(page.getByRole("list", { name: "Completions" }), "hx5 hx6");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Tab");
  await holds(page, "kubectl cordon hx5");
  await page.keyboard.press("Enter");
  await shows(newest(page), "node/hx5 cordoned");

  await page.keyboard.type("draft");
  await page.keyboard.press("ArrowUp");
  await holds(page, "kubectl cordon hx5");
  await page.keyboard.press("ArrowDown");
  await holds(page, "draft");

  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  assert.equal(await page.locator("button:focus").innerText(), "+10s");
});

browserTest("a typed heredoc makes a pod, and the clock evicts it from a node that is down", async ({ page }) => {
  await openTaints(page);
  await prompt(page).focus();
  await page.keyboard.type(
    "kubectl apply -f - <<EOF\napiVersion: v1\nkind: Pod\nmetadata: {name: solo}\n" +
      "spec: {nodeName: hx5, containers: [{name: c, image: c}]}\nEOF\n",
  );
  await shows(newest(page), "pod/solo created");
  await run(page, "node down hx5");
  await page.getByRole("button", { name: "+5m", exact: true }).click();
  await shows(page.locator(".clock-reading"), "5m");
  await page.getByRole("button", { name: "+50s to eviction" }).click();
  await shows(page.locator(".clock-reading"), "5m50s");
  await run(page, "kubectl get pod solo");
  await shows(newest(page), "Terminating");
});

browserTest("a dry run makes a file that waits, keeps its edits, and can be applied twice", async ({ page }) => {
  await ready(page);
  await run(page, "kubectl create deployment shop --image=nginx --dry-run=client -o yaml > shop.yaml");
  await page.getByRole("textbox", { name: "shop.yaml" }).waitFor();
  await retype(page, "replicas: 1", "replicas: 3");
  await run(page, "kubectl get deploy shop");
  await shows(newest(page), 'deployments.apps "shop" not found');

  await run(page, "kubectl apply -f shop.yaml");
  await shows(newest(page), "deployment.apps/shop created");
  await run(page, "kubectl scale deploy shop --replicas=1");
  await run(page, "kubectl apply -f shop.yaml");
  await shows(newest(page), /<<'EOF' # shop.yaml.*deployment.apps\/shop configured/);
  await page.keyboard.press("ArrowUp");
  await holds(page, "kubectl apply -f shop.yaml");
  await run(page, "kubectl get deploy shop -o jsonpath={.spec.replicas}");
  await shows(newest(page).locator(".entry-output"), /^3$/);
});

browserTest("a command that cannot be read is given back", async ({ page }) => {
  await ready(page);
  await prompt(page).fill("kubectl get pods -l 'app=web");
  await page.keyboard.press("Enter");
  await page.getByText("a quote is not closed").waitFor();
  await holds(page, "kubectl get pods -l 'app=web");
});
