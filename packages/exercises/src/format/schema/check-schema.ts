import { WORKSPACE } from "@shellyard/protocol";
import { z } from "zod";
import { EXERCISE_LIMITS } from "../files/limits.ts";
import { listOf } from "./list-of.ts";

/** YAML reads `644` and `42` as numbers; an author means the characters. */
export const scalar = z.union([z.string(), z.number()]).transform(String);
export const phrase = z.string().trim().min(1);

function oneOrMany(item: z.ZodType<string>): z.ZodType<string[]> {
  return listOf(z.array(item).min(1));
}

function tidy(path: string): string {
  return path.replace(/^(~|\.)\/(?=.)/, "").replace(/(?<=.)\/$/, "");
}

function isPlain(path: string): boolean {
  return path === "." || !path.split("/").some((name) => ["", ".", "..", "~"].includes(name));
}

export const workspacePath = scalar
  .transform(tidy)
  .refine(
    isPlain,
    'must be a path inside the workspace, such as "notes/todo.txt", or "." for the workspace',
  );
/** From the workspace, or absolute if it is outside it. */
const filePath = scalar
  .transform((path) =>
    path.startsWith(`${WORKSPACE}/`) ? `~${path.slice(WORKSPACE.length)}` : path,
  )
  .transform(tidy)
  .refine(
    (path) => isPlain(path.replace(/^\//, "")),
    'must be a path inside the workspace, such as "notes/todo.txt", "." for the workspace, or an absolute path',
  );
const paths = oneOrMany(filePath);

export const ignored = listOf(z.array(z.enum(["case", "order", "spacing", "path-style"]))).describe(
  "Differences that do not count. Blanks at the ends of lines and of the text never do.",
);

const textRule = {
  equals: scalar.optional().describe("The whole text."),
  contains: oneOrMany(scalar).optional().describe("Text that must appear."),
  lacks: oneOrMany(scalar).optional().describe("Text that must not appear."),
  matches: phrase.optional().describe("A JavaScript regular expression for the text."),
  ignore: ignored.default([]),
};
export const text = z.strictObject(textRule);
export type TextRule = z.infer<typeof text>;

const onHost = {
  host: phrase.optional().describe("A companion host. Left out, the student's own machine."),
};

function fileChecks<Extra extends z.ZodRawShape>(extra: Extra) {
  return [
    z.strictObject({
      exists: paths.describe("Paths that must exist. * and ** are wildcards."),
      as: z.enum(["file", "directory", "link"]).optional(),
      ...extra,
    }),
    z.strictObject({ absent: paths.describe("Paths that must not exist."), ...extra }),
    z.strictObject({
      content: filePath.describe("A regular file whose text is tested."),
      ...textRule,
      ...extra,
    }),
    z.strictObject({
      listing: filePath.describe("A directory whose names, one a line, are tested."),
      ...textRule,
      ...extra,
    }),
    z.strictObject({
      copy: filePath.describe("A file or tree that must hold what `of` held at the start."),
      of: filePath.describe("With a wildcard, each match must be inside `copy`."),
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
      link: filePath.describe("A symbolic link."),
      to: filePath.describe("Where it must lead, however its target is spelled."),
      ...extra,
    }),
    z.strictObject({
      unchanged: paths.describe("Files or trees that must be as they were at the start."),
      ...extra,
    }),
    z.strictObject({
      owner: paths.describe("Paths whose user or group is tested."),
      user: scalar.optional(),
      group: scalar.optional(),
      ...extra,
    }),
  ] as const;
}

const fileCheck = z.union(fileChecks(onHost));
export type FileCheck = z.infer<typeof fileCheck>;

const marking = {
  name: phrase.max(200).describe("Shown to the student, so it must not give the answer."),
  feedback: phrase.optional().describe("Shown on failure, after what the check itself found."),
  points: z.number().positive().max(1_000).default(1),
  guard: z
    .boolean()
    .optional()
    .describe("Holds at the start, so it scores only once another check passes."),
  advice: listOf(z.array(z.strictObject({ typed: z.string().min(1), say: phrase })))
    .default([])
    .describe("More feedback for a student whose history holds `typed`. Never changes a mark."),
};

const outcome = {
  output: text.optional().describe("A test of standard output."),
  errors: text.optional().describe("A test of standard error."),
  status: z.union([z.int().min(0).max(255), z.literal("nonzero")]).optional(),
  after: listOf(z.array(fileCheck))
    .default([])
    .describe("Tests of the files once the command has run."),
};
const timeout = z
  .number()
  .positive()
  .max(EXERCISE_LIMITS.scriptSeconds)
  .default(10)
  .describe("Seconds.");

const hosted = { ...onHost, ...marking };
const presence = z.enum(["present", "absent"]).default("present");

const systemChecks = [
  z.strictObject({
    account: scalar.describe("The name of a user."),
    state: presence,
    groups: oneOrMany(scalar).default([]).describe("Groups that the user must be in."),
    not_in: oneOrMany(scalar).default([]).describe("Groups that the user must not be in."),
    home: phrase.optional(),
    shell: phrase.optional(),
    locked: z.boolean().optional().describe("Whether no password lets the user in."),
    ...hosted,
  }),
  z.strictObject({ group: scalar.describe("The name of a group."), state: presence, ...hosted }),
  z.strictObject({
    cron: phrase.describe("A regular expression for the command of a job that cron would load."),
    state: presence,
    user: scalar.optional().describe("Whom it runs as."),
    at: phrase.optional().describe("A schedule. Any spelling of the same times passes."),
    ...hosted,
  }),
  z.strictObject({ package: scalar.describe("A Debian package."), state: presence, ...hosted }),
  z.strictObject({
    service: phrase.describe("The name of a script in /etc/init.d."),
    state: z.enum(["running", "stopped", "any"]).default("running"),
    enabled: z.boolean().optional().describe("Whether it starts with the machine."),
    ...hosted,
  }),
  z.strictObject({
    port: scalar.describe("A TCP port."),
    state: z.enum(["open", "closed"]).default("open"),
    public: z.boolean().optional().describe("Whether it listens on more than loopback."),
    get: z
      .string()
      .regex(/^\/\S*$/, 'must be a path with no spaces, such as "/index.html"')
      .optional()
      .describe("A path to ask for over HTTP."),
    status: z
      .int()
      .min(100)
      .max(599)
      .optional()
      .describe("Of the answer to `get`. 200 by default."),
    body: text.optional().describe("A test of the answer to `get`."),
    ...hosted,
  }),
] as const;
export type SystemCheck = z.infer<(typeof systemChecks)[number]>;

export const check = z.union([
  ...fileChecks(hosted),
  z.strictObject({ answer: text.describe("A test of the submitted answer."), ...marking }),
  z.strictObject({ cwd: workspacePath.describe("Where the student's shell must be."), ...marking }),
  z.strictObject({
    process: phrase.describe("A regular expression for the command line of a live process."),
    state: z.enum(["running", "stopped", "gone"]).default("running"),
    program: filePath.optional().describe("The script or the executable that it must be running."),
    under: phrase.optional().describe("A regular expression for a process that it descends from."),
    ...hosted,
  }),
  z.strictObject({
    run: phrase.describe("Your own command, run on a copy of the student's files."),
    ...outcome,
    timeout,
    ...hosted,
  }),
  z.strictObject({
    rerun: phrase.describe('A command, or "{{answer}}", run on the start and on fresh data.'),
    keep: oneOrMany(workspacePath)
      .default([])
      .describe("The student's files to carry over to each run, from the workspace."),
    ...outcome,
    timeout,
    ...marking,
  }),
  z.strictObject({
    script: phrase.describe("A bash script in the exercise's folder."),
    timeout,
    ...hosted,
  }),
  ...systemChecks,
]);
export type Check = z.infer<typeof check>;
export type CheckOf<Kind extends string> = Extract<
  Check,
  { [K in Kind]: Record<K, unknown> }[Kind]
>;

/** The field that gives each kind of check its name, in the order of the union. */
export const CHECK_KINDS = check.options.map((option) => Object.keys(option.shape)[0] ?? "");
