import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type { Locator, Page } from "playwright-core";
import { isFromCluster } from "../src/intake/recognise";
import { assertAccessible, browserTest, eventually, screenshot } from "./harness";
import { node, placed, ready, shows } from "./harness/playground";

const pastes = "testdata/pastes";
const sample = (name: string) => readFileSync(`${pastes}/${name}`, "utf8");
const context = { permissions: ["clipboard-read", "clipboard-write"] };
const tabs = (page: Page) => page.getByRole("tablist", { name: "Files" }).getByRole("tab").allInnerTexts();

async function paste(page: Page, into: Locator, text: string) {
  await ready(page);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await into.click();
  await page.keyboard.press("ControlOrMeta+v");
}

test("a cluster's text is known as private however it was copied, and a manifest is not", () => {
  for (const name of ["describe.txt", "nodes-pods.json", "nodes-pods.yaml"]) {
    const text = sample(`cluster/${name}`);
    assert.ok(isFromCluster(text), name);
    assert.ok(isFromCluster(text.replace(/([\w"]+):/g, "\x1b[36m$1\x1b[0m:")), `${name} in colour`);
  }
  assert.ok(isFromCluster("metadata:\n  uid: <redacted>\n"));
  assert.ok(!isFromCluster(`${sample("clean.yaml")}  fieldPath: metadata.uid\n`));
});

browserTest(
  "a cluster pasted into the editor takes the example's place, is not saved, and can be undone",
  async ({ page }) => {
    await paste(page, page.locator(".cm-line").first(), sample("cluster/describe.txt"));
    await node(page, "spot-c").waitFor();
    assert.deepEqual(await tabs(page), ["my-cluster.txt"]);
    await shows(page.locator(".notices"), "not saved or shared");
    await screenshot(page, "intake-describe");

    await page.getByRole("button", { name: "Undo" }).click();
    await node(page, "web-1").waitFor();
    await page.getByRole("button", { name: "Redo" }).click();
    await page.getByRole("button", { name: "Keep pod.yaml too" }).click();
    await eventually(async () => assert.deepEqual(await tabs(page), ["my-cluster.txt", "pod.yaml"]));

    await page.reload();
    await node(page, "web-1").waitFor();
    assert.doesNotMatch(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage])), /spot-c|7431/);
  },
  { context },
);

browserTest(
  "a pod's description and then its nodes', pasted on the page, make one cluster",
  async ({ page }) => {
    const [nodes = "", pods = ""] = sample("cluster/describe.txt").split("$ kubectl describe pods");
    await paste(page, page.getByRole("heading", { name: "The missing vCPU" }), pods);
    await shows(page.locator(".notices"), "Added pasted.txt");
    await page.getByRole("button", { name: "Import" }).click();
    await paste(page, page.getByPlaceholder("Paste here"), nodes);
    await placed(page, { "pool-b": 1 });
    assert.deepEqual(await tabs(page), ["pasted.txt", "my-cluster.txt"]);
  },
  { context },
);

browserTest("a picked file in UTF-16 joins the open ones", async ({ page }) => {
  await ready(page);
  await page.getByRole("button", { name: "Import" }).click();
  await assertAccessible(page);
  await screenshot(page, "intake-import");
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Choose files" }).click();
  await (await chooser).setFiles(`${pastes}/utf16.yaml`);
  await node(page, "node1").waitFor();
  assert.deepEqual(await tabs(page), ["pod.yaml", "cluster.yaml", "utf16.yaml"]);
});

browserTest(
  "the import form fits a phone, and takes text that a keyboard inserts",
  async ({ page }) => {
    await ready(page);
    await page.getByRole("button", { name: "Import" }).click();
    const box = await page.getByRole("dialog", { name: "Import" }).boundingBox();
    assert.ok(box && box.x >= 0 && box.x + box.width <= 360);
    await screenshot(page, "intake-phone");
    await page.keyboard.insertText(sample("clean.yaml"));
    await node(page, "node1").waitFor();
  },
  { context: { viewport: { width: 360, height: 720 }, colorScheme: "dark" } },
);

browserTest("a scenario dropped on the editor opens, and a file over the limit is refused", async ({ page }) => {
  await ready(page);
  const drop = async (text: string, times: number) => {
    const dataTransfer = await page.evaluateHandle(
      (file) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([file.text.repeat(file.times)], "dropped.txtar"));
        return transfer;
      },
      { text, times },
    );
    await page.locator(".cm-content").dispatchEvent("dragover", { dataTransfer });
    await page.getByText("It never leaves your browser").waitFor();
    await screenshot(page, "intake-drop");
    await page.locator(".cm-content").dispatchEvent("drop", { dataTransfer });
  };
  await drop(`Dropped\n-- all.yaml --\n${sample("clean.yaml")}`, 1);
  await node(page, "node1").waitFor();
  await drop("#", 64 * 2 ** 20 + 1);
  await shows(page.locator(".notices"), "over the limit of 64 MB");
  assert.deepEqual(await tabs(page), ["all.yaml"]);
});

browserTest(
  "a large paste shows its progress",
  async ({ page }) => {
    const [, item = ""] = sample("cluster/nodes-pods.yaml").split(/^(?=- apiVersion)/m);
    const items = Array.from({ length: 3000 }, (_, index) =>
      item.replaceAll("pool-a", `copy-${index}`).replace(/uid: \w{8}/, `uid: ${String(index).padStart(8, "0")}`),
    );
    await paste(page, page.locator(".cm-line").first(), `kind: List\nitems:\n${items.join("")}`);
    await page.locator(".engine-progress progress:not([value='0'])").waitFor();
    await shows(page.locator(".results"), "3,000 nodes");
  },
  { context },
);
