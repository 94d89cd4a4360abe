/** The id of this release, which `site` writes into the page. Undefined under `npm start`. */
export const BUILD_ID = document.querySelector<HTMLMetaElement>('meta[name="build"]')?.content;

export type Installation = {
  /** Whether a newer release has been downloaded whole. */
  readonly hasUpdate: boolean;
  /** Reloads every open page into that release. Call it between matches. */
  update(): void;
};

/**
 * Lets the game play offline. `wanted` is the `sw` parameter: a static site registers unless it is false, and
 * `npm start` only if it is true, so that edits are never stale. Resolves to undefined where there is no worker.
 */
export async function registerServiceWorker(wanted = BUILD_ID !== undefined): Promise<Installation | undefined> {
  // Absent over plain HTTP, as under --lan.
  const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
  if (!workers) return undefined;

  try {
    if (!wanted) {
      const old = await workers.getRegistration();
      const isOurs = old?.scope === new URL('./', location.href).href;
      // If it served this page, the page may be stale.
      if (isOurs && (await old.unregister()) && workers.controller) location.reload();
      return undefined;
    }

    // A page that began on one release must not go on to load another's modules.
    if (workers.controller) workers.addEventListener('controllerchange', () => location.reload());
    const registration = await workers.register('sw.js', { updateViaCache: 'none' });
    return {
      get hasUpdate() {
        return registration.waiting !== null && workers.controller !== null;
      },
      update: () => registration.waiting?.postMessage('take-over'),
    };
  } catch (fault) {
    console.warn('The game will not play offline:', fault);
    return undefined;
  }
}
