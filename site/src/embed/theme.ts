// Follows the surrounding page between light and dark. Every site generator has its own switch for that, so this
// reads the result instead: pale text means a dark page.

import type { Theme } from "./settings";

let pixel: OffscreenCanvasRenderingContext2D | null | undefined;

export function themeAround(element: Element): Theme {
  // A canvas turns any colour syntax, oklch() included, into red, green and blue.
  pixel ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  if (!pixel) return "light";
  pixel.fillStyle = getComputedStyle(element.parentElement ?? element.ownerDocument.documentElement).color;
  const written = /^#(..)(..)(..)$/.exec(pixel.fillStyle)?.slice(1);
  pixel.fillRect(0, 0, 1, 1);
  // Privacy settings can scramble pixels, so they are the second choice.
  const [red = 0, green = 0, blue = 0] =
    written?.map((hex) => parseInt(hex, 16)) ?? pixel.getImageData(0, 0, 1, 1).data;
  return 0.3 * red + 0.59 * green + 0.11 * blue > 140 ? "dark" : "light";
}

/** Calls `listener` whenever the page's theme may have changed, until `signal` aborts. */
export function watchTheme(listener: () => void, signal: AbortSignal): void {
  const observer = new MutationObserver(listener);
  for (const root of [document.documentElement, document.body]) observer.observe(root, { attributes: true });
  signal.addEventListener("abort", () => observer.disconnect());
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", listener, { signal });
  addEventListener("transitionend", (event) => event.propertyName === "color" && listener(), { signal });
}
