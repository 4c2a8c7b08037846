/** Downloads the service worker only if there is none. Rejects where the browser allows none. */
export async function register(): Promise<ServiceWorkerRegistration> {
  return navigator.serviceWorker.register("./sw.js");
}

/** The worker whose build the next start will use. */
export function newestWorker(registration: ServiceWorkerRegistration): ServiceWorker | null {
  return registration.waiting ?? registration.active;
}
