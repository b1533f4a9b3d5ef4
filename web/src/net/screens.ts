import { onDemand, type Screens } from "../ui/screen";
import { hasServer } from "./edition";

function standIns(): Screens {
  const page = onDemand(async () => (await import("../worker/ServerPage")).ServerPage);
  const desk = ["group", "slips", "results", "pupil"].map((name) => `desk/${name}`);
  return Object.fromEntries(
    ["join", "class", "c", "p", "p/homework", ...desk].map((name) => [name, page]),
  );
}

/** The screens that differ between the two editions. They replace any others at their address. */
export const EDITION_SCREENS: Screens = hasServer
  ? { join: onDemand(async () => (await import("./JoinPage")).JoinPage) }
  : standIns();
