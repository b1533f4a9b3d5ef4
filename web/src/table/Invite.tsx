import "./lobby.css";
import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { share } from "../device/sharing";
import { canKeepAwake } from "../device/viewport";
import { nameOf } from "../game/seats";
import { t } from "../i18n";
import { api } from "../net/api";
import { hasServer } from "../net/edition";
import { NeedsServer } from "../net/NeedsServer";
import type { Site } from "../net/protocol";
import { linkTo, site } from "../net/site";
import type { TableProps } from "../stage/stage";
import { Select, Switch, setter } from "../ui/fields";
import { Qr } from "../ui/Qr";
import { useTask } from "../ui/tasks";
import { say } from "./texts";

/** Which of this computer's addresses the links use, when the first does not reach the phones. */
const chosenAddress = signal("");

/** A link, its QR code, and who can open it. */
export function Invite({ path, code }: { path: string; code?: string }) {
  const run = useTask();
  const addresses = [site.value?.address, ...(site.value?.addresses ?? [])].flatMap(
    (each) => each ?? [],
  );
  const other = addresses.includes(chosenAddress.value) ? chosenAddress.value : null;
  const link = other ? other + path : linkTo(path);
  const onlyHere = /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])/.test(link);
  const reach = onlyHere ? "machine" : site.value?.reach === "lan" ? "lan" : "public";
  const invitePhones = async () => {
    site.value = await api<Site>("/api/site/lan", { body: {} });
  };
  if (!hasServer) return <NeedsServer />;
  return (
    <div class="invite">
      {!onlyHere && <Qr text={link} />}
      <div class="stack">
        {code && (
          <p class="code">
            <span class="unseen">{t("code")} </span>
            {code}
          </p>
        )}
        <p class="address">{link}</p>
        <p class="help">{t(`invite.${reach}`)}</p>
        {addresses.length > 1 && (
          <div class="other-address help">
            {say("otherAddress")}
            <Select
              legend={say("otherAddress")}
              options={addresses}
              value={other ?? addresses[0]}
              label={(address) => new URL(address).host}
              onChange={setter(chosenAddress)}
            />
          </div>
        )}
        <div class="row wrap fill">
          {site.value?.can_invite && (
            <button type="button" class="button primary" onClick={() => run(invitePhones)}>
              {t("invite.phones")}
            </button>
          )}
          <button type="button" class="button share" onClick={() => share(link)}>
            {t("invite.share")}
          </button>
        </div>
      </div>
    </div>
  );
}

export function JoiningHelp() {
  return (
    <details>
      <summary>{t("invite.trouble")}</summary>
      <ul class="trouble">
        {(["network", "guest", "firewall", "distant"] as const).map((cause) => (
          <li key={cause}>{t(`invite.trouble.${cause}`)}</li>
        ))}
      </ul>
    </details>
  );
}

export function LockSwitch({ stage, view }: TableProps) {
  const lock = (locked: boolean) => stage.ask({ type: "lock", locked });
  return hasServer ? <Switch label={t("lobby.lock")} on={view.locked} onChange={lock} /> : null;
}

export function SleepWarning() {
  return canKeepAwake ? null : <p class="help">{say("maySleep")}</p>;
}

/** Private links, which share one of this device's seats with a teammate or move it. */
export function SeatLinks({ stage, view }: TableProps) {
  const [link, setLink] = useState<{ kind: "share" | "move"; path: string } | null>(null);
  const run = useTask();
  const make = async (seat: number, kind: "share" | "move") => {
    const request = { body: { seat, kind }, token: stage.token };
    const { invitation } = await api<{ invitation: string }>(
      `/api/tables/${view.code}/invitations`,
      request,
    );
    setLink({ kind, path: `/t/${view.code}#seat=${invitation}` });
  };
  if (!hasServer) return null;
  return (
    <details>
      <summary>{t("links")}</summary>
      <div class="stack">
        {view.you.map((seat) => (
          <div key={seat} class="row wrap fill">
            {view.you.length > 1 && <b>{nameOf(view, seat)}</b>}
            {(["share", "move"] as const).map((kind) => (
              <button
                key={kind}
                type="button"
                class="button"
                onClick={() => run(() => make(seat, kind))}
              >
                {t(`links.${kind}`)}
              </button>
            ))}
          </div>
        ))}
        {link && <p role="status">{t(`links.${link.kind}.help`)}</p>}
        {link && <Invite path={link.path} />}
      </div>
    </details>
  );
}
