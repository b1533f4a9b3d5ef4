/** The static site's transport: messages to the engine, in a worker that is replaced if it fails. */
import { signal } from "@preact/signals";
import type { SocketListener, Transport } from "../net/transport";
import { path as route } from "../router";
import type { Failure, FromEngine, Progress, Storage, ToEngine } from "./messages";

export const progress = signal<Progress | null>(null);
export const failure = signal<Failure | null>(null);
/** Whether the failure was the answer to a request, so that the screen that asked tells of it. */
export const failureIsOnScreen = signal(false);
export const storage = signal<Storage>("working");
/** Whether the player has asked for something that the engine has not yet answered. */
export const awaited = signal(false);
/** Whether an engine has answered anything. */
export const ready = signal(false);
/** Whether a move has been made, beyond starting a game. */
export const played = signal(false);
/** Whether anything has been stored during this visit. */
export const written = signal(false);

const requests = new Map<number, (answer: Response) => void>();
const sockets = new Map<number, SocketListener>();
const unanswered = new Set<number>();
let worker: Worker | null = null;
let lastId = 0;

/** Pyodide's own needs show when it is compiled. These are ours, met from Safari 16.4. */
const supported = () =>
  ["WebAssembly", "Worker", "BroadcastChannel", "DecompressionStream"].every(
    (name) => name in window,
  );

function tell(message: ToEngine): void {
  if (failure.peek() === "unsupported_browser" || !supported()) {
    queueMicrotask(() => stop("unsupported_browser"));
    return;
  }
  if (!worker) {
    progress.value = { task: "game", share: 0 };
    worker = new Worker(new URL("./engine.ts", import.meta.url), { type: "module" });
    worker.onmessage = (event) => receive(event.data);
    // A script that could not be fetched gives a bare event.
    worker.onerror = (event) => stop(event.message ? "engine_failed" : "download_failed");
  }
  worker.postMessage(message);
}

function setAwaited(id: number, waiting: boolean): void {
  if (waiting) unanswered.add(id);
  else unanswered.delete(id);
  awaited.value = unanswered.size > 0;
}

// What a screen asked for is no longer awaited once the player has left it.
route.subscribe(() => {
  for (const id of requests.keys()) setAwaited(id, false);
});

function answered(id: number): void {
  setAwaited(id, false);
  ready.value = true;
  failure.value = null;
  // The bar stays until the last who waits is served.
  if (progress.peek()?.share === 1 && !awaited.peek()) progress.value = null;
}

function receive(message: FromEngine): void {
  if (message.type === "answer") {
    const { id, status, headers, body } = message;
    requests.get(id)?.(new Response(body.length ? (body as BodyInit) : null, { status, headers }));
    requests.delete(id);
    answered(id);
  } else if (message.type === "received") {
    answered(message.id);
    if (message.message) sockets.get(message.id)?.received(message.message);
    else sockets.get(message.id)?.closed();
  } else if (message.type === "progress") {
    progress.value = message.progress;
  } else if (message.type === "storage") {
    storage.value = message.storage;
    if (message.storage === "working") written.value = true;
  } else {
    stop(message.failure);
  }
}

/** What was stored is safe. The next request or socket starts another worker. */
function stop(code: Failure): void {
  worker?.terminate();
  worker = null;
  failure.value = code;
  failureIsOnScreen.value =
    code === "download_failed" && [...requests.keys()].some((id) => unanswered.has(id));
  progress.value = null;
  unanswered.clear();
  awaited.value = false;
  for (const resolve of requests.values()) {
    resolve(new Response(JSON.stringify({ code }), { status: 503 }));
  }
  requests.clear();
  for (const listener of [...sockets.values()]) listener.closed();
}

/** On a first visit, the engine's megabytes must not hold up the page's fonts and drawings. */
async function pageShown(): Promise<void> {
  if (navigator.serviceWorker?.controller) return;
  if (document.readyState !== "complete") {
    await new Promise((resolve) => addEventListener("load", resolve));
  }
  await document.fonts.ready;
}

export const transport: Transport = {
  canDieSilently: false,

  async request(path, outgoing) {
    const id = ++lastId;
    // The page asks for the list of decks by itself, which is what warms the engine.
    if (path === "/api/site") await pageShown();
    else setAwaited(id, true);
    return new Promise((resolve) => {
      requests.set(id, resolve);
      tell({ type: "request", id, path, ...outgoing });
    });
  },

  connect(code, listener) {
    const id = ++lastId;
    sockets.set(id, listener);
    setAwaited(id, true);
    tell({ type: "connect", id, code });
    queueMicrotask(() => sockets.has(id) && listener.opened());
    return {
      send(message) {
        const { action } = JSON.parse(message);
        if (action && action.type !== "start") played.value = true;
        tell({ type: "send", id, message });
      },
      close() {
        sockets.delete(id);
        setAwaited(id, false);
        worker?.postMessage({ type: "close", id });
      },
    };
  },
};

// While an answer is typed, nobody is waiting for the engine.
addEventListener("input", () => sockets.size && worker?.postMessage({ type: "typing" }));
