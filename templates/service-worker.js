{% load static %}// Shows a plain page when the site cannot be reached. It stores that page and its look, and never any other answer.

const CACHE = "offline";
const PAGE = "{% url 'offline' %}";
const LOOK = ["{% static 'css/tokens.css' %}", "{% static 'css/base.css' %}", "{% static 'js/theme.js' %}", "{% static 'favicon.svg' %}"];

async function store() {
  const cache = await caches.open(CACHE);
  await cache.addAll([PAGE, ...LOOK].map((path) => new Request(path, { credentials: "omit" })));
  await skipWaiting();
}

addEventListener("install", (event) => event.waitUntil(store()));

addEventListener("fetch", (event) => {
  const { request } = event;
  const standIn = request.mode === "navigate" ? PAGE : LOOK.find((path) => path === new URL(request.url).pathname);
  if (standIn && request.method === "GET") event.respondWith(fetch(request).catch(() => caches.match(standIn, { ignoreVary: true })));
});
