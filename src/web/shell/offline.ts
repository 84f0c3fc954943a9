/** Long enough for the first maze to have the network to itself. */
const DELAY_MS = 1000;

/** Installs the service worker, which stores the whole app. A new version takes over once the old one's tabs close. */
export function keepForOffline(): void {
  // Plain http, other than on localhost, has no service workers.
  if (!import.meta.env.PROD || !("serviceWorker" in navigator)) return;
  // Where storage is blocked the app still works, online.
  setTimeout(() => void navigator.serviceWorker.register("./sw.js").catch(() => undefined), DELAY_MS);
}

/** Whether every file of the app comes from this device, and so costs nothing to fetch. */
export function isStored(): boolean {
  return "serviceWorker" in navigator && navigator.serviceWorker.controller !== null;
}
