/**
 * Returns `next`, with each part that equals the same part of `old` replaced by that part.
 * What an edit left alone then keeps its identity, and is not drawn again. Both must be plain JSON.
 */
export function reuse<Value>(old: unknown, next: Value): Value {
  if (!isContainer(old) || !isContainer(next) || Array.isArray(old) !== Array.isArray(next)) return next;
  const keys = Object.keys(next);
  const merged = (Array.isArray(next) ? [] : {}) as Container;
  let same = keys.length === Object.keys(old).length;
  for (const key of keys) {
    merged[key] = reuse(old[key], next[key]);
    same &&= merged[key] === old[key];
  }
  return (same ? old : merged) as Value;
}

type Container = Record<string, unknown>;

function isContainer(value: unknown): value is Container {
  return typeof value === "object" && value !== null;
}
