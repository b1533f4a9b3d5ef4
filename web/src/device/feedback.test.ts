import { beforeEach, expect, test, vi } from "vitest";

vi.mock("./preferences", () => ({ sound: { peek: () => true }, vibration: { peek: () => false } }));

const device = { state: "running", resume: vi.fn(async () => {}), currentTime: 0 };
const page = new EventTarget();

class SilentNode {
  gain = { setValueAtTime() {}, exponentialRampToValueAtTime() {} };
  connect() {}
  start() {}
  stop() {}
}

function AudioContext() {
  return device;
}

vi.stubGlobal("window", { AudioContext });
vi.stubGlobal("AudioContext", AudioContext);
vi.stubGlobal("GainNode", SilentNode);
vi.stubGlobal("OscillatorNode", SilentNode);
vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
const { feedback } = await import("./feedback");

beforeEach(() => {
  device.resume.mockClear();
});

test.each([
  ["running", 0],
  ["suspended", 1],
  ["interrupted", 1],
])("sound that is %s is resumed %i time, by a note and by a touch", (state, times) => {
  device.state = state;
  feedback.turn();
  expect(device.resume).toHaveBeenCalledTimes(times);
  page.dispatchEvent(new Event("pointerup"));
  expect(device.resume).toHaveBeenCalledTimes(2 * times);
});
