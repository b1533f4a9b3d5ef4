/** Downloads and starts Pyodide, with the core's files. */
import release from "virtual:engine";
import { gunzipSync } from "fflate";
import type { loadPyodide, PyodideAPI } from "pyodide";
import type { Failure, Progress } from "./messages";
import { type FileSystem, type Pack, Packs } from "./packs";

/** The site's folder: this script is in its `static/`. */
export const SITE = location.href.replace(/static\/[^/]*$/, "");
const ENGINE = `${SITE}engine/`;
const RUNTIME = `${ENGINE}${release.runtime}/`;

export class StartError extends Error {
  constructor(readonly failure: Failure) {
    super(failure);
  }
}

const offline = () => Promise.reject(new StartError("download_failed"));

/** One progress bar over several files. */
class Downloads {
  private received = 0;

  constructor(
    private readonly task: Progress["task"],
    private readonly bytes: number,
    private readonly report: (progress: Progress) => void,
  ) {}

  /** Resolves as the file begins to come. Whoever reads the response hears if it is cut short. */
  async get(address: string): Promise<Response> {
    const response = await fetch(address).catch(offline);
    const reader = response.ok && response.clone().body?.getReader();
    if (!reader) return offline();
    this.count(reader).catch(() => {});
    return response;
  }

  private async count(reader: ReadableStreamDefaultReader<Uint8Array>): Promise<void> {
    for (let chunk = await reader.read(); chunk.value; chunk = await reader.read()) {
      const before = this.percent();
      this.received += chunk.value.length;
      if (this.percent() > before) this.report({ task: this.task, share: this.percent() / 100 });
    }
  }

  private percent(): number {
    return Math.min(100, Math.floor((100 * this.received) / this.bytes));
  }

  async unpack(file: string): Promise<Uint8Array> {
    return gunzip(await this.get(ENGINE + file));
  }
}

/** What is not gzip is a host's error page, or a network's sign-in page. */
async function gunzip(response: Response): Promise<Uint8Array> {
  const unpacked = new Response(response.body?.pipeThrough(new DecompressionStream("gzip")));
  return new Uint8Array(await unpacked.arrayBuffer().catch(offline));
}

const sizeOf = (packs: Pack[]) => packs.reduce((sum, pack) => sum + pack.bytes, 0);

export class Python {
  /** Counted, because Python code may take a failed read for a damaged file. */
  failedDownloads = 0;
  private printing?: Promise<void>;
  private readonly packs = new Packs((pack) => this.fetchNow(pack));

  constructor(private readonly report: (progress: Progress | null) => void) {}

  async start(): Promise<PyodideAPI> {
    const downloads = new Downloads("game", release.wasmBytes + release.start.bytes, this.report);
    const script = (name: string) => import(/* @vite-ignore */ RUNTIME + name).catch(failedImport);
    const files = Promise.all([
      downloads.unpack(release.start.file),
      fetch(ENGINE + release.index).then(gunzip, offline),
    ]);
    const fsInit = async (system: unknown) => {
      const [start, index] = await files;
      this.packs.add(release.start.file, start);
      this.packs.mount(JSON.parse(new TextDecoder().decode(index)), system as FileSystem);
    };
    // The WebAssembly compiles while it and Python's files are still coming.
    const load = async () => {
      const [loader, runtime, wasm] = await Promise.all([
        script("pyodide.js") as Promise<{ loadPyodide: typeof loadPyodide }>,
        script("pyodide.asm.js"),
        downloads.get(`${RUNTIME}pyodide.asm.wasm`),
      ]);
      return withWasm(wasm, () =>
        loader.loadPyodide({
          indexURL: RUNTIME,
          createPyodideModule: runtime.default,
          env: release.environment,
          lockFileContents: release.lock,
          fsInit,
        }),
      );
    };
    return (await Promise.all([load(), files]))[0];
  }

  /** Fetches the typesetter ahead of its use, as it is too large to come without a progress bar. */
  fetchPrinting(): Promise<void> {
    this.printing ??= this.downloadPrinting();
    return this.printing;
  }

  private async downloadPrinting(): Promise<void> {
    const wanted = this.packs.missing(release.printing);
    const downloads = new Downloads("printing", sizeOf(wanted), this.report);
    const add = async ({ file }: Pack) => this.packs.add(file, await downloads.unpack(file));
    try {
      await Promise.all(wanted.map(add));
    } catch (error) {
      this.failedDownloads++;
      this.printing = undefined;
      throw error;
    }
  }

  private fetchNow(pack: Pack): Uint8Array | undefined {
    const request = new XMLHttpRequest();
    request.open("GET", ENGINE + pack.file, false);
    request.responseType = "arraybuffer";
    try {
      request.send();
      const compressed = new Uint8Array(request.response);
      if (compressed.length === pack.bytes) return gunzipSync(compressed);
    } catch {
      // The network is away.
    }
    this.failedDownloads++;
  }
}

function failedImport(error: unknown): never {
  throw new StartError(error instanceof SyntaxError ? "unsupported_browser" : "download_failed");
}

/**
 * Pyodide fetches its WebAssembly itself, and waits for ever if that cannot be compiled.
 * While it loads, hand it the file that we have, and watch the compiler.
 */
async function withWasm<T>(wasm: Response, load: () => Promise<T>): Promise<T> {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  // Some hosts do not know the type. An untouched response lets the browser keep compiled code.
  const headers = { "content-type": "application/wasm" };
  const typed = wasm.headers.get("content-type") === headers["content-type"];
  try {
    return await new Promise<T>((resolve, reject) => {
      globalThis.fetch = async (address, options) => {
        if (!String(address).endsWith(".wasm")) return fetch(address, options);
        return typed ? wasm : new Response(wasm.body, { headers });
      };
      WebAssembly.instantiateStreaming = (source, imports) => {
        const instance = instantiateStreaming(source, imports);
        instance.catch((error) => {
          const cut = ["TypeError", "AbortError"].includes(error?.name);
          reject(new StartError(cut ? "download_failed" : "unsupported_browser"));
        });
        return instance;
      };
      load().then(resolve, reject);
    });
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
