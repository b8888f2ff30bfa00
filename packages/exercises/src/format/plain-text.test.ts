import { expect, test } from "vitest";
import { plainText } from "./plain-text.ts";

test("a paragraph is wrapped afresh between words, without its bold marks", () => {
  expect(plainText("**Your task:** find the\nfull path of this room.\n\nThen stop.", 20)).toBe(
    "Your task: find the\nfull path of this\nroom.\n\nThen stop.",
  );
});

test("list items keep their lines, and a word longer than the screen stays whole", () => {
  expect(plainText("Do:\n- one\n  more\n2. two", 40)).toBe("Do:\n- one more\n2. two");
  expect(plainText("See /a/very/long/path now", 8)).toContain("\n/a/very/long/path");
});

test("code is left exactly as it is", () => {
  expect(plainText("Try `ls **/a **/b`.", 40)).toBe("Try `ls **/a **/b`.");
  expect(plainText("So:\n\n```sh\necho **a** b c\n  done\n```\n\nEnd.", 8)).toBe(
    "So:\n\n    echo **a** b c\n      done\n\nEnd.",
  );
});
