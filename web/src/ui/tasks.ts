import { useEffect, useRef, useState } from "preact/hooks";
import { explain } from "../i18n";
import { navigate, path } from "../router";
import { toast } from "./toasts";

/** Loads a value, and again whenever `inputs` change. */
export function useLoad<T>(
  load: () => Promise<T>,
  inputs: unknown[],
): { value?: T; error?: unknown } {
  const [result, setResult] = useState<{ value?: T; error?: unknown }>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setResult({ value }),
      (error) => wanted && setResult({ error }),
    );
    return () => {
      wanted = false;
    };
  }, inputs);
  return result;
}

/** Returns a runner of one task at a time, so that a double click counts once. A failure is shown. */
export function useTask(): (task: () => Promise<unknown>) => Promise<void> {
  const running = useRef(false);
  return async (task) => {
    if (running.current) return;
    running.current = true;
    try {
      await task();
    } catch (error) {
      toast(explain(error));
    } finally {
      running.current = false;
    }
  };
}

/** The runner whose route the player has asked for last, on the screen that is shown. */
let lastAsked: unknown = null;
path.subscribe(() => {
  lastAsked = null;
});

/**
 * As `useTask`, for a task that gives a route to go to. It may wait long, for a network or an
 * engine: a player who has since gone elsewhere, or asked for something else, is left there.
 */
export function useTaskThenGo(): (task: () => Promise<string | undefined>) => Promise<void> {
  const run = useTask();
  const runner = useRef(null);
  return (task) => {
    lastAsked = runner;
    return run(async () => {
      const route = await task();
      if (route && lastAsked === runner) navigate(route);
    });
  };
}

/** As `useTaskThenGo`, for a task that gives a table's code. */
export function useTableOpener(): (open: () => Promise<string>) => Promise<void> {
  const go = useTaskThenGo();
  return (open) => go(async () => `/t/${await open()}`);
}

/** Wraps a form's handler, so that the page is not sent. */
export function submitted(handle: () => void): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    handle();
  };
}
