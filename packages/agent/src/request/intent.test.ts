import { expect, test } from "vitest";
import { asksOnlyToExplain, asksWhatWentWrong } from "./intent.ts";

test.each([
  "explain rm -r old",
  "can you tell me what grep is for",
  "what do I have to do to delete a folder?",
  "Can you explain `mkdir a && cd a`?",
  "what does chmod +x run.sh do",
  "What would happen if I ran rm notes.txt?",
  "how do I make a folder and move into it?",
  "Don't run it, just explain mv a b",
  "why did that fail?",
  "what is a symlink",
  "I don't get what rwx stands for",
  "I forgot the command for copying",
  "I'm new here. Tell me about pipes and give me an example.",
  "what’s the difference between cp and mv?",
])("%j only asks for an explanation", (request) => expect(asksOnlyToExplain(request)).toBe(true));

test.each([
  "delete notes.txt",
  "explain mkdir and then make a folder called a",
  "why did that fail? Fix it please",
  "how do I rename a.txt to b.txt? Do it for me",
  "what do I still need to do? see my list",
  "create why.txt and explain what you did",
  'write "what does it do" into q.txt',
  "what is in notes.txt?",
  "why don't you delete old.txt",
  "touch a.txt, explain what happened",
  "sort names.txt into sorted.txt. Explain each step.",
  "what does hello.py print when you run it?",
])("%j asks for more", (request) => expect(asksOnlyToExplain(request)).toBe(false));

test.each([
  ["Why did that fail?", true],
  ["what did I do wrong", true],
  ["why did that fail? Fix it please", false],
  ["what errors are in app.log?", false],
])("%j asks what went wrong: %s", (request, expected) => {
  expect(asksWhatWentWrong(request)).toBe(expected);
});
