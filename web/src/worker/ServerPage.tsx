import { NeedsServer } from "../net/NeedsServer";
import { currentRoute, path } from "../router";
import { Page } from "../ui/Page";
import { say } from "./texts";

/** Stands, on the static site, for a screen that only a server has. */
export function ServerPage() {
  // A new class's address names a deck that only this browser has.
  const route = path.value === "/class" ? path.value : currentRoute();
  return (
    <Page title={say("server.title")}>
      <section class="paper">
        <NeedsServer route={route} />
      </section>
      <section class="paper stack">
        <p>{say("server.meanwhile")}</p>
        <a class="button" href="/new">
          {say("server.oneScreen")}
        </a>
        <a class="button" href="/decks">
          {say("server.decks")}
        </a>
        <a class="button" href="/print">
          {say("server.print")}
        </a>
      </section>
    </Page>
  );
}
