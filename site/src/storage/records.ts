// Versioned JSON records in the browser's storage, which may be blocked, full, or written by another podfit.

import { fieldsOf } from "../share/contents";

const version = 1;
const prefix = "podfit.";

export type Fields = ReturnType<typeof fieldsOf>;
/** Even naming the property throws where storage is blocked. */
export type Area = "localStorage" | "sessionStorage";
export type Failure = "full" | "blocked";

/** A damaged record, or one of a later version, reads as missing and is left where it is. */
export function readRecord(key: string, area: Area = "localStorage"): Fields | undefined {
  try {
    const fields = fieldsOf(JSON.parse(window[area].getItem(prefix + key) ?? "null"));
    return fields.version === version ? fields : undefined;
  } catch {
    return undefined;
  }
}

/** Without fields it removes the record. A write that fails leaves the old one whole. */
export function writeRecord(key: string, fields: object | undefined, area: Area = "localStorage"): Failure | undefined {
  try {
    if (fields) window[area].setItem(prefix + key, JSON.stringify({ version, ...fields }));
    else window[area].removeItem(prefix + key);
    return undefined;
  } catch (error) {
    return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
  }
}

export function keysUnder(start: string): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix + start));
    return keys.map((key) => key.slice(prefix.length)).sort();
  } catch {
    return [];
  }
}
