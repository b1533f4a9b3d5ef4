import { expect, test, vi } from "vitest";
import { addressIn } from "./tables";

vi.mock("#transport", () => ({ transport: {} }));
vi.mock("../device/memory", () => ({}));

test.each([
  ["http://192.168.1.7:8000/t/ABCDEF#seat=k-_1", "/t/ABCDEF#seat=k-_1"],
  ["192.168.1.7:8000/decks/edit#deck=KEY", "/decks/edit#deck=KEY"],
  ["Viens jouer : https://example.org/jeu/?/d/KEY.", "/d/KEY"],
  ["12/36, et toi ? (https://example.org/challenge#c=abc)", "/challenge#c=abc"],
  ["https://example.org//elsewhere.example/t/X", "/elsewhere.example/t/X"],
  ["ABC DEF", null],
  ["ABC/DEF", null],
])("%s leads to %s", (text, route) => {
  expect(addressIn(text)).toBe(route);
});
