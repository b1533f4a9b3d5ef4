import "./engine-notice.css";
import { signal } from "@preact/signals";
import { site } from "../net/site";
import { path } from "../router";
import { IconButton } from "../ui/Icon";
import type { Progress } from "./messages";
import { say } from "./texts";
import { awaited, failure, failureIsOnScreen, progress, storage } from "./transport";

const dismissed = signal("");

/** Lies over every screen: the engine's progress if the player waits for it, and its troubles. */
export function EngineNotice() {
  const waiting = awaited.value || (!site.value && path.value !== "/");
  const trouble = failure.value
    ? !failureIsOnScreen.value && say(`error.${failure.value}`)
    : storage.value !== "working" && say(`storage.${storage.value}`);
  return (
    <aside class="engine-notices" aria-label={say("engine")}>
      <div role="status">{waiting && progress.value && <Loading {...progress.value} />}</div>
      <div role="alert">
        {trouble && trouble !== dismissed.value && (
          <div class="notice row">
            <p>{trouble}</p>
            <IconButton
              icon="close"
              label={say("engine.dismiss")}
              onClick={() => dismiss(trouble)}
            />
          </div>
        )}
      </div>
    </aside>
  );
}

function dismiss(trouble: string): void {
  dismissed.value = trouble;
}

function Loading({ task, share }: Progress) {
  const text = say(share < 1 ? `engine.fetching.${task}` : `engine.starting.${task}`);
  return (
    <div class="engine-loading paper stack">
      <p>{text}</p>
      {share < 1 ? (
        <progress key="fetching" value={share} aria-label={text} />
      ) : (
        <progress key="starting" aria-label={text} />
      )}
    </div>
  );
}
