import { expect, test } from "vitest";
import { readsLikeQuestion } from "./question.ts";

test.each(["How do I make a folder?", "what would `rm -r . ; ls` do?", "explain touch a.txt"])(
  "%j reads like a question",
  (request) => expect(readsLikeQuestion(request)).toBe(true),
);

test.each([
  "Merge a.txt and b.txt into c.txt, explain how it works",
  "How do I make a folder? Make one called notes.",
  "explain mkdir, then make notes",
  "Crea una carpeta",
])("%j does not", (request) => expect(readsLikeQuestion(request)).toBe(false));
