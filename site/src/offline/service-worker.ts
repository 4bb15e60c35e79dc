// sw.js: keeps one whole version of the playground for use without a network.
//
// Versions cannot mix. A version is stored only when every one of its files has arrived with the checksum that the
// build wrote here, and index.html names everything else by a hash of its content.

import { offlineFiles, version } from "podfit:build";
import { cachePrefix } from "./caches";

// The DOM's and the service worker's type libraries exclude each other, so the little that is used is declared.
interface WorkerEvent {
  request: Request;
  respondWith(response: Promise<Response>): void;
  waitUntil(work: Promise<unknown>): void;
}
declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void>; matchAll(options: { includeUncontrolled: boolean }): Promise<unknown[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate" | "fetch", listener: (event: WorkerEvent) => void): void;
};

const { scope } = self.registration;
const cacheName = cachePrefix(scope) + version;
const page = `${scope}index.html`;
const assets = `${scope}assets/`;

async function obtain(address: string, integrity: string): Promise<Response> {
  const held = address.startsWith(assets) ? await caches.match(address) : undefined;
  const response =
    held ??
    // The page has just fetched most of these, so the HTTP cache is asked first.
    (await fetch(address, { integrity, cache: "force-cache" }).catch(() =>
      fetch(address, { integrity, cache: "reload" }),
    ));
  // A copy, because a page may not be answered with a response that was redirected, as index.html often is.
  const headers = new Headers(response.headers);
  for (const transfer of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(transfer);
  return new Response(await response.blob(), { headers });
}

async function install(): Promise<void> {
  const entries = await Promise.all(
    Object.entries(offlineFiles).map(async ([path, sum]) => [scope + path, await obtain(scope + path, sum)] as const),
  );
  // Caches are listed in order of creation, and this one must be last even if the host went back a version.
  await caches.delete(cacheName);
  const cache = await caches.open(cacheName);
  await Promise.all(entries.map(([address, response]) => cache.put(address, response)));
  await self.skipWaiting();
}

/** Older versions stay for as long as another tab may still be running one. */
async function sweep(): Promise<void> {
  if ((await self.clients.matchAll({ includeUncontrolled: true })).length > 1) return;
  const names = (await caches.keys()).filter((name) => name.startsWith(cachePrefix(scope)));
  for (const name of names.slice(0, Math.max(names.indexOf(cacheName), 0))) await caches.delete(name);
}

async function answer(request: Request, stored: Promise<Response | undefined>): Promise<Response> {
  return (await stored.catch(() => undefined)) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "");
  if (address === scope || address === page) {
    event.respondWith(answer(event.request, caches.match(page, { cacheName })));
    event.waitUntil(sweep());
  } else if (address.startsWith(assets)) {
    event.respondWith(answer(event.request, caches.match(address)));
  }
});
