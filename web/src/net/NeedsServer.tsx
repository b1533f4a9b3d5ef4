import { downloadPage, namedServer } from "./edition";
import { say } from "./texts";

/** Stands, on the static site, for what takes several devices. `route` is where it is on a server. */
export function NeedsServer({ route = "/" }: { route?: string }) {
  if (!namedServer) return <HowToGetOne />;
  return (
    <div class="needs-server stack">
      <p>{say("needsServer.named")}</p>
      <a class="button primary" href={namedServer + route}>
        {say("needsServer.go", { host: new URL(namedServer).host })}
      </a>
    </div>
  );
}

function HowToGetOne() {
  return (
    <div class="needs-server stack">
      <p>{say("needsServer.how")}</p>
      {downloadPage ? (
        <a class="button" href={downloadPage} target="_blank" rel="noreferrer">
          {say("needsServer.download")}
        </a>
      ) : (
        <p class="help">{say("needsServer.ask")}</p>
      )}
    </div>
  );
}
