import { z } from "zod";

const student = z.object({ login: z.string(), name: z.string() });

const alikeScript = z.object({
  path: z.string().nullable().describe("Null for the answer that was handed in."),
  lines: z.array(z.int()).describe("Those that the other student has too."),
});

const alikeWork = student.extend({
  attemptId: z.int(),
  at: z.iso.datetime(),
  scripts: z.array(alikeScript),
});
export type AlikeWork = z.infer<typeof alikeWork>;

const alikePair = z.object({
  share: z.number().describe("From 0 to 1: how much of the shorter one's own code the other has."),
  tokens: z.int().describe("How many words and operators that is."),
  first: alikeWork,
  second: alikeWork,
});
export type AlikePair = z.infer<typeof alikePair>;

const foreignValue = student.extend({
  attemptId: z.int(),
  attempt: z.int().describe("The number of the first attempt that held it."),
  path: z.string().nullable().describe("Null for the answer that was handed in."),
  value: z.string(),
  owners: z.array(student).describe("Up to five of those in whose variant it is."),
  ownerCount: z.int(),
});
export type ForeignValue = z.infer<typeof foreignValue>;

export const similarityReport = z.object({
  title: z.string(),
  students: z.int().describe("How many have handed in."),
  compared: z.int().describe("How many of them have enough code of their own to compare."),
  withoutStart: z.int().describe("How many began before starting files were kept."),
  pairs: z.array(alikePair).describe("Those with most in common first."),
  pairCount: z.int().describe("More than are listed, if the list was cut short."),
  foreignValues: z.array(foreignValue),
});
export type SimilarityReport = z.infer<typeof similarityReport>;
