import { batch, signal } from "@preact/signals";
import { addressOf, pathIn } from "./net/addresses";
import { hasServer } from "./net/edition";

const pathOf = (url: { pathname: string; search: string }) =>
  hasServer ? url.pathname : pathIn({ pathname: "/", search: url.search });

/** The path of the route on screen, such as `/t/ABCD`. */
export const path = signal(pathOf(location));
const hash = signal(location.hash);

function follow(): void {
  batch(() => {
    hash.value = location.hash;
    path.value = pathOf(location);
  });
}

export function navigate(route: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", addressOf(route));
  follow();
  scrollTo(0, 0);
}

/** Text kept with this entry of the history, which a reload or the Back button finds again. */
export const typedHere = (): string => history.state?.typed ?? "";

export function keepTypedHere(typed: string): void {
  try {
    history.replaceState({ typed }, "");
  } catch {
    // Too long, or too often for this browser.
  }
}

/** The route on screen, with what follows its `#`. */
export const currentRoute = (): string => path.value + hash.value;

/**
 * A value after the `#`, where private keys go: browsers never send that part.
 * A component that reads it is drawn again when it changes.
 */
export function fragment(name: string): string | null {
  return new URLSearchParams(hash.value.slice(1)).get(name);
}

addEventListener("popstate", follow);

addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.defaultPrevented;
  if (!link || modified || link.target || link.hasAttribute("download")) return;
  const outside = hasServer ? link.pathname.startsWith("/api/") : link.pathname !== addressOf("/");
  if (link.origin !== location.origin || outside) return;
  event.preventDefault();
  navigate(pathOf(link) + link.hash);
});
