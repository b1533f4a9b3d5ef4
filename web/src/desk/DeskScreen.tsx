import "./desk.css";
import { useState } from "preact/hooks";
import { deskToken, isFramed, rememberDesk } from "../classroom/memory";
import { Field, SchoolPage } from "../classroom/parts";
import { api } from "../net/api";
import { hasServer } from "../net/edition";
import { NeedsServer } from "../net/NeedsServer";
import { type DeskView, LABEL_CHARACTERS } from "../net/protocol";
import { fragment, navigate } from "../router";
import { Art } from "../ui/Icon";
import { submitted, useLoad, useTask } from "../ui/tasks";
import { Desk } from "./Desk";
import { moveHoldings, sendNewDecks } from "./holdings";
import { say } from "./texts";

const OFFERS = { decks: "1F4DA", homework: "1F4DD", lesson: "1F3B2", results: "1F4CA" } as const;

/** `/desk#key=TOKEN` is a desk's private link. The key leaves the address, which may be projected. */
export function DeskScreen() {
  const key = isFramed ? null : fragment("key");
  const { value: ready, error } = useLoad(async () => {
    if (key) {
      const { name } = await api<DeskView>("/api/desk", { token: key });
      rememberDesk({ token: key, name, since: Date.now() });
      navigate("/desk", { replace: true });
    }
    await sendNewDecks();
    return true;
  }, [key]);
  if (key || !ready) return <SchoolPage title={say("title")} error={error} />;
  const token = deskToken.value;
  return token ? <Desk key={token} token={token} /> : <Door />;
}

function Door() {
  const [name, setName] = useState("");
  const run = useTask();
  const create = async () => {
    const { token } = await api<{ token: string }>("/api/desks", { body: { name } });
    // The desk offers again whatever fails to move now.
    await moveHoldings(token).catch(() => {});
    rememberDesk({ token, name, since: Date.now() });
  };
  return (
    <SchoolPage title={say("title")}>
      {!hasServer && (
        <section class="paper stack">
          <h2>{say("door.link")}</h2>
          <p>{say("door.link.help")}</p>
          <a class="button primary" href="/decks">
            {say("door.list")}
          </a>
        </section>
      )}
      <section class="paper stack">
        <h2>{say(hasServer ? "door" : "door.server")}</h2>
        <ul class="offers stack plain-list">
          {Object.entries(OFFERS).map(([offer, art]) => (
            <li key={offer} class="row">
              <Art code={art} />
              {say(`door.${offer as keyof typeof OFFERS}`)}
            </li>
          ))}
        </ul>
        {!hasServer && <NeedsServer route="/desk" />}
        {hasServer && !isFramed && (
          <form class="stack" onSubmit={submitted(() => run(create))}>
            <Field label={say("door.name")} help={say("door.name.help")}>
              <input
                value={name}
                maxLength={LABEL_CHARACTERS}
                onInput={(event) => setName(event.currentTarget.value)}
              />
            </Field>
            <button type="submit" class="button primary big">
              {say("door.create")}
            </button>
            <p class="help">{say("door.already")}</p>
          </form>
        )}
      </section>
      {hasServer && (
        <div class="row wrap fill">
          <a class="link" href="/class">
            {say("door.once")}
          </a>
          <a class="link" href="/decks">
            {say("door.list")}
          </a>
        </div>
      )}
    </SchoolPage>
  );
}
