import { describe, expect, it } from "vitest";
import { failureOf } from "../../../test/support/failure.js";
import { DECIMAL, decodeText, describeValue, placeInText, suggest } from "../src/index.js";

describe("a file's text", () => {
  const text = "{ größe: 箱 🙂 }";
  const marked = `\uFEFF${text}`;

  it.each([
    ["a string with a byte-order mark", marked],
    ["UTF-8", Buffer.from(text)],
    ["UTF-8 with a byte-order mark", Buffer.from(marked)],
    ["UTF-16, little-endian", Buffer.from(marked, "utf16le")],
    ["UTF-16, big-endian", Buffer.from(marked, "utf16le").swap16()],
  ])("is read from %s", (_, source) => expect(decodeText(source)).toBe(text));

  it.each([
    ["Latin-1", Buffer.from("größe", "latin1"), "is not valid UTF-8"],
    ["UTF-16 with no mark", Buffer.from(text, "utf16le"), "without a byte-order mark"],
  ])("is refused in %s, with the file's name", (_, bytes, cause) => {
    const { code, path, message } = failureOf(() => decodeText(bytes, "level.json"));
    expect([code, path]).toEqual(["malformed-file", "level.json"]);
    expect(message).toContain(cause);
  });

  it.each(["\n", "\r\n", "\r"])("has the same lines and columns with %j between them", (ending) => {
    const lines = ["one", "", "two X"].join(ending);
    expect(placeInText(lines, lines.indexOf("X"))).toEqual({ line: 3, column: 5 });
  });
});

describe("a suggestion", () => {
  const choices = ["width", "height", "friction"];

  it.each([
    ["frction", "friction"],
    ["widht", "width"],
    ["HEIGHT", "height"],
  ])("for %s is %s", (typed, meant) => expect(suggest(typed, choices)).toContain(`Did you mean "${meant}"?`));

  it("only lists the choices, or the first of them, when none is near", () => {
    expect(suggest("colour", choices)).toBe("Valid: width, height, friction.");
    expect(suggest("colour", choices, 1)).toBe("Valid: width, ….");
  });
});

it("a value in a message shows what JSON would hide, and stays short", () => {
  expect(describeValue([NaN, -Infinity, undefined, "1"])).toBe('[NaN, -Infinity, undefined, "1"]');
  const endless = [];
  endless.push(endless);
  for (const value of [endless, "x".repeat(1e6), Array(1e6).fill(0)])
    expect(describeValue(value).length).toBeLessThan(62);
});

it("a decimal is what a file would write, and not all that Number takes", () => {
  expect(["1", "-1.", "+.5", "2E-3"].filter((word) => !DECIMAL.test(word))).toEqual([]);
  expect(["", " ", "0x10", "Infinity", "1,5", "1e"].filter((word) => DECIMAL.test(word))).toEqual([]);
});
