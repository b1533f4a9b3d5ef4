"""Frames while a finger scratches, on a slow phone: `python -m benchmarks.scratching`.

Chromium runs at 360 x 640, pixel ratio 3, with its processor slowed four times. A frame's cost is
all that the page's thread does for it (input, script, style, layout, paint), read from a trace.
The target is 95% of frames under 17 ms, from the first touch to the table's redrawing after the
lift. The foil is gone about two thirds of the way along the stroke, and the frames that follow are
easy, so those two thirds are also counted by themselves.
"""

import json
import tempfile
from itertools import pairwise
from pathlib import Path
from statistics import median, quantiles
from typing import Any

from playwright.sync_api import sync_playwright

from tests.browser.player import FOIL, Finger, Player, zigzag
from tests.browser.screens import PHONE, launch_chromium, open_page
from tests.live import Server

SCRATCHES = 12
SLOWDOWN = 4
BUDGET_MS = 17
MOVES_A_STROKE = 6

REDRAWN = """async () => {
  do await new Promise(requestAnimationFrame);
  while (document.querySelector(".rubbed"));
  await new Promise(requestAnimationFrame);
}"""


def scratch(finger: Finger) -> None:
    corners = list(zigzag(finger.page.locator(FOIL).first.bounding_box()))
    finger.touch("touchStart", corners[0])
    for (x, y), (to_x, to_y) in pairwise(corners):
        for share in (step / MOVES_A_STROKE for step in range(1, MOVES_A_STROKE + 1)):
            finger.touch("touchMove", (x + (to_x - x) * share, y + (to_y - y) * share))
    finger.touch("touchEnd")
    finger.page.evaluate(REDRAWN)


def frame_costs(trace: list[dict[str, Any]]) -> tuple[list[float], list[float]]:
    """Add up the thread's tasks from one committed frame to the next, in milliseconds.

    Returns every frame, then those of the stroke's first two thirds.
    """

    def events(kind: str) -> list[dict[str, Any]]:
        return [e for e in trace if e.get("args", {}).get("data", {}).get("type") == kind]

    touched, moves = events("pointerdown")[0], sorted(e["ts"] for e in events("pointermove"))
    gone = moves[len(moves) * 2 // 3]
    thread = [e for e in trace if (e["pid"], e["tid"]) == (touched["pid"], touched["tid"])]
    tasks = [(e["ts"], e.get("dur", 0)) for e in thread if e["name"] == "RunTask"]
    touching = max(at for at, _ in tasks if at <= touched["ts"])
    commits = sorted(e["ts"] for e in thread if e["name"] == "Commit" and e["ts"] > touched["ts"])
    frames = list(pairwise([touching - 1, *commits]))
    costs = [sum(took for at, took in tasks if start < at <= end) / 1000 for start, end in frames]
    return costs, costs[: sum(start < gone for start, _ in frames)]


def report(title: str, costs: list[float]) -> None:
    within = sum(cost < BUDGET_MS for cost in costs) / len(costs)
    print(
        f"{title}: {within:.1%} of {len(costs)} under {BUDGET_MS} ms (target 95%), "
        f"median {median(costs):.1f}, 95th percentile {quantiles(costs, n=20)[-1]:.1f}, "
        f"slowest {max(costs):.0f}"
    )


def main() -> None:
    costs: list[float] = []
    with_foil: list[float] = []
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder, "nomeny.db")) as server,
        sync_playwright() as playwright,
    ):
        browser = launch_chromium(playwright)
        code, token = server.table("Camille")
        settings = {"tables": {code: {"token": token, "startAtOnce": True}}, "sound": True}
        how = {"device_scale_factor": 3, "reduced_motion": "no-preference", "settings": settings}
        player = Player(open_page(browser, f"{server.url}/t/{code}", PHONE, [], **how), SCRATCHES)
        finger = Finger(player.page)
        finger.screen.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        done = 0
        while done < SCRATCHES:
            player.look()
            if player.offer != "scratch":
                player.step(only=("act", "skip"))
                continue
            player.page.wait_for_timeout(1200)
            categories = ["devtools.timeline", "disabled-by-default-devtools.timeline"]
            browser.start_tracing(page=player.page, categories=categories)
            scratch(finger)
            frames, early = frame_costs(json.loads(browser.stop_tracing())["traceEvents"])
            costs += frames
            with_foil += early
            done += 1
    report("Every frame", costs)
    report("While there is foil", with_foil)


if __name__ == "__main__":
    main()
