// Browsers allow a service worker only over HTTPS, or on the machine that runs the site.
navigator.serviceWorker?.register("/service-worker.js").catch(() => {});
