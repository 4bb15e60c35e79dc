import { type Browser, chromium } from "playwright-core";
import { chromiumPath } from "./programs";

/** Starts a headless Chromium that makes no requests of its own. */
export function launchChromium(): Promise<Browser> {
  return chromium.launch({ executablePath: chromiumPath(), args: ["--disable-gpu", "--disable-quic"] });
}
