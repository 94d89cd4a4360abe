// The service worker. It keeps one release whole and answers from nothing else, so two releases never mix.

declare const self: ServiceWorkerGlobalScope;
/**
 * Written above this text when it is served: each file's integrity hash, a text that this release's page holds,
 * and the path of the list of models, which is never kept.
 */
declare const RELEASE: { id: string; pageMark: string; listing: string; files: Record<string, string> };

const PAGE = 'index.html';
const { scope } = self.registration;
/** Other copies of the game may share the origin. */
const CACHE_PREFIX = `pixel-ops ${scope} `;
const CACHE = CACHE_PREFIX + RELEASE.id;

/** Fails unless it gets this release's very file. Hosts may add to a page, so that is known by its mark. */
async function download(path: string): Promise<Response> {
  const response =
    path === PAGE
      ? await fetch(scope, { cache: 'reload' })
      : await fetch(`${scope}${path}?v=${RELEASE.id}`, { cache: 'reload', integrity: RELEASE.files[path] });
  const body = await response.blob();
  if (!response.ok || (path === PAGE && !(await body.text()).includes(RELEASE.pageMark))) {
    throw new Error(`${path} is not from release ${RELEASE.id}`);
  }
  // A new response, because Safari will not open a page from one that was redirected.
  return new Response(body, { headers: { 'content-type': response.headers.get('content-type') ?? '' } });
}

async function install(): Promise<void> {
  const paths = Object.keys(RELEASE.files);
  const responses = await Promise.all(paths.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(paths.map((path, i) => cache.put(scope + path, responses[i])));
}

async function dropOtherReleases(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

async function answer(path: string): Promise<Response> {
  const kept = await caches.match(scope + path, { cacheName: CACHE });
  if (kept) return kept;

  // The browser has evicted the cache. Stepping aside lets the next load start afresh from the network.
  await self.registration.unregister();
  return path === PAGE ? fetch(scope, { redirect: 'manual' }) : fetch(scope + path, { cache: 'no-cache' });
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(dropOtherReleases()));

self.addEventListener('message', (event) => {
  if (event.data === 'take-over') event.waitUntil(self.skipWaiting());
});

self.addEventListener('fetch', (event) => {
  const { url, method } = event.request;
  const path = url.slice(scope.length).split(/[?#]/)[0] || PAGE;
  if (method !== 'GET' || !url.startsWith(scope)) return;
  if (Object.hasOwn(RELEASE.files, path)) event.respondWith(answer(path));
  // Offline, that is no fault. The page takes anything but a listing for no answer.
  else if (path === RELEASE.listing) event.respondWith(fetch(event.request).catch(() => Response.json(null)));
});
