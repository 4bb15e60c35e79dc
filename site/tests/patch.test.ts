// What the page sends of an edited file, and keeps of an earlier result, without a browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { patchOf } from "../src/engine/patch";
import { reuse } from "../src/playground/reuse";

function textsUpTo(length: number): string[] {
  return length === 0
    ? [""]
    : ["", ...textsUpTo(length - 1).flatMap((rest) => [..."ab\n"].map((first) => first + rest))];
}

test("a patch turns any short text into any other", () => {
  const texts = textsUpTo(5);
  for (const old of texts)
    for (const next of texts) {
      const { head, text, tail } = patchOf(old, next);
      const lines = old.split("\n");
      assert.ok(head + tail < lines.length);
      const before = lines.slice(0, head).map((line) => `${line}\n`);
      const after = lines.slice(lines.length - tail).map((line) => `\n${line}`);
      assert.equal([...before, text, ...after].join(""), next);
    }
});

test("a keystroke in a large file sends its line", () => {
  const filler = "key: value\n".repeat(10_000);
  const patch = patchOf(`${filler}cpu: 1\n${filler}`, `${filler}cpu: 12\n${filler}`);
  assert.deepEqual(patch, { head: 10_000, text: "cpu: 12", tail: 10_001 });
});

test("a result keeps the identity of what did not change, and nothing else", () => {
  const old = { same: [{ a: 1 }], shorter: [1, 2], renamed: { a: 1 }, kind: {}, deep: { same: [1], other: 1 } };
  const next = { same: [{ a: 1 }], shorter: [1], renamed: { b: 1 }, kind: [], deep: { same: [1], other: 2 } };
  const merged = reuse(old, next);
  assert.deepEqual(merged, next);
  assert.equal(merged.same, old.same);
  assert.equal(merged.deep.same, old.deep.same);
});
