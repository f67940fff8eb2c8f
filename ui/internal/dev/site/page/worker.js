// Serves the page and its scripts when there is no network. start.js keeps the large files itself.
"use strict";

const version = new URL(location).searchParams.get("v");
const family = `gridstep ${registration.scope} `;
const cacheName = family + version;
const page = "index.html";
const parts = ["icon.svg", `start.js?v=${version}`, `wasm_exec.js?v=${version}`];
// How long a poor network may take over the page, in milliseconds, before the kept one is used.
const patience = 3000;

/** @param {string} name @returns {string} */
const addressOf = (name) => new URL(name, registration.scope).href;

addEventListener("install", (event) => {
  const requests = [page, ...parts].map((name) => new Request(name, { cache: "no-cache" }));
  event.waitUntil(caches.open(cacheName).then((cache) => cache.addAll(requests)).then(() => skipWaiting()));
});

addEventListener("activate", (event) => {
  const outdated = (name) => name.startsWith(family) && name !== cacheName;
  event.waitUntil(caches.keys().then((names) => Promise.all(names.filter(outdated).map((name) => caches.delete(name)))));
});

/** The network comes first, so that a new version is seen at once. @param {Request} request @returns {Promise<Response>} */
async function servePage(request) {
  const kept = await caches.match(addressOf(page), { cacheName });
  if (!kept) return fetch(request);
  const late = new Promise((resolve) => setTimeout(resolve, patience));
  const fresh = await Promise.race([fetch(request).catch(() => null), late]);
  if (fresh && fresh.status < 500) return fresh;
  return new Response(kept.body, kept); // a browser refuses one that a server had redirected
}

// Other pages in the same folder are none of our business.
addEventListener("fetch", (event) => {
  const address = event.request.url.split("#")[0];
  if ([registration.scope, addressOf(page)].includes(address.split("?")[0])) {
    event.respondWith(servePage(event.request));
  } else if (parts.map(addressOf).includes(address)) {
    event.respondWith(caches.match(address, { cacheName }).then((kept) => kept || fetch(event.request)));
  }
});
