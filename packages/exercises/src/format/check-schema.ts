import { z } from "zod";

/** YAML reads `644` and `42` as numbers; an author means the characters. */
export const scalar = z.union([z.string(), z.number()]).transform(String);
export const phrase = z.string().trim().min(1);

function oneOrMany<Item extends z.ZodType<string>>(
  item: Item,
): z.ZodType<string[], z.input<Item> | z.input<Item>[]> {
  return z.union([item, z.array(item).min(1)]).transform((value) => [value].flat() as string[]);
}

export const workspacePath = scalar
  .transform((path) => path.replace(/^(~|\.)\/(?=.)/, "").replace(/(?<=.)\/$/, ""))
  .refine(
    (path) => path === "." || !path.split("/").some((name) => ["", ".", "..", "~"].includes(name)),
    'must be a path inside the workspace, such as "notes/todo.txt", or "." for the workspace',
  );
const paths = oneOrMany(workspacePath);

const ignore = z
  .array(z.enum(["case", "order", "spacing", "path-style"]))
  .default([])
  .describe("Differences that do not count. Blanks at the ends of lines and of the text never do.");

const textRule = {
  equals: scalar.optional().describe("The whole text."),
  contains: oneOrMany(scalar).optional().describe("Text that must appear."),
  lacks: oneOrMany(scalar).optional().describe("Text that must not appear."),
  matches: phrase.optional().describe("A JavaScript regular expression for the text."),
  ignore,
};
const text = z.strictObject(textRule);
export type TextRule = z.infer<typeof text>;

function fileChecks<Extra extends z.ZodRawShape>(extra: Extra) {
  return [
    z.strictObject({
      exists: paths.describe("Paths that must exist. * and ** are wildcards."),
      as: z.enum(["file", "directory", "link"]).optional(),
      ...extra,
    }),
    z.strictObject({ absent: paths.describe("Paths that must not exist."), ...extra }),
    z.strictObject({
      content: workspacePath.describe("A regular file whose text is tested."),
      ...textRule,
      ...extra,
    }),
    z.strictObject({
      listing: workspacePath.describe("A directory whose names, one a line, are tested."),
      ...textRule,
      ...extra,
    }),
    z.strictObject({
      copy: workspacePath.describe("A file or tree that must hold what `of` held at the start."),
      of: workspacePath.describe("With a wildcard, each match must be inside `copy`."),
      ...extra,
    }),
    z.strictObject({
      mode: paths.describe("Paths whose permissions are tested."),
      is: scalar
        .refine((mode) => /^([0-7]{3,4}|[r?-][w?-][x?-]([r?-][w?-][x?-]){2})$/.test(mode), {
          message: 'must be octal, such as 640, or nine letters, such as "rw-r--???"',
        })
        .describe("Octal, or nine letters with ? for a bit that does not matter."),
      ...extra,
    }),
    z.strictObject({
      link: workspacePath.describe("A symbolic link."),
      to: workspacePath.describe("Where it must lead, however its target is spelled."),
      ...extra,
    }),
    z.strictObject({
      unchanged: paths.describe("Files or trees that must be as they were at the start."),
      ...extra,
    }),
  ] as const;
}

const fileCheck = z.union(fileChecks({}));
export type FileCheck = z.infer<typeof fileCheck>;

const marking = {
  name: phrase.max(200).describe("Shown to the student, so it must not give the answer."),
  feedback: phrase.optional().describe("Shown on failure, after what the check itself found."),
  points: z.number().positive().max(1_000).default(1),
  guard: z
    .boolean()
    .optional()
    .describe("Holds at the start, so it scores only once another check passes."),
  advice: z
    .array(z.strictObject({ typed: z.string().min(1), say: phrase }))
    .default([])
    .describe("More feedback for a student whose history holds `typed`. Never changes a mark."),
};

const outcome = {
  output: text.optional().describe("A test of standard output."),
  errors: text.optional().describe("A test of standard error."),
  status: z.union([z.int().min(0).max(255), z.literal("nonzero")]).optional(),
  after: z.array(fileCheck).default([]).describe("Tests of the files once the command has run."),
};
const timeout = z.number().positive().max(60).default(10).describe("Seconds.");

export const check = z.union([
  ...fileChecks(marking),
  z.strictObject({ answer: text.describe("A test of the submitted answer."), ...marking }),
  z.strictObject({ cwd: workspacePath.describe("Where the student's shell must be."), ...marking }),
  z.strictObject({
    process: phrase.describe("A regular expression for the command line of a live process."),
    state: z.enum(["running", "stopped", "gone"]).default("running"),
    ...marking,
  }),
  z.strictObject({
    run: phrase.describe("Your own command, run on a copy of the student's files."),
    ...outcome,
    timeout,
    ...marking,
  }),
  z.strictObject({
    rerun: phrase.describe('A command, or "{{answer}}", run on the start and on fresh data.'),
    keep: paths.default([]).describe("The student's files to carry over to each run."),
    ...outcome,
    timeout,
    ...marking,
  }),
  z.strictObject({
    script: phrase.describe("A bash script in the exercise's folder."),
    timeout,
    ...marking,
  }),
]);
export type Check = z.infer<typeof check>;
export type CheckOf<Kind extends string> = Extract<Check, Record<Kind, unknown>>;

/** The field that gives each kind of check its name, in the order of the union. */
export const CHECK_KINDS = check.options.map((option) => Object.keys(option.shape)[0] ?? "");
