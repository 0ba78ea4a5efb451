// The service worker. It asks the network first, and falls back on what a page has kept.

import { keptCopy } from "./kept";

const SLOW_MS = 4000; // a dropped link often says nothing

interface FetchEvent extends Event {
  request: Request;
  respondWith(reply: Promise<Response>): void;
}

async function answer(request: Request): Promise<Response> {
  const [fresh, kept] = [fetch(request), await keptCopy(request.url, request.mode === "navigate")];
  if (!kept) return fresh;
  const late = new Promise<Response>((done) => setTimeout(() => done(kept), SLOW_MS));
  return Promise.race([fresh.catch(() => kept), late]);
}

self.addEventListener("fetch", (event) => {
  const { request } = event as FetchEvent;
  const isOfAPage = request.mode === "navigate" || /\/(scripts|python)\/[^/]+$/.test(request.url);
  const { pathname, searchParams } = new URL(request.url);
  // Only the room can say who may have those views.
  const isTeachers = pathname.includes("/teach/") || searchParams.has("view") || searchParams.has("steps");
  if (request.method === "GET" && isOfAPage && !isTeachers)
    (event as FetchEvent).respondWith(answer(request));
});
