import { z } from "zod";
import { normalizeBaseUrl } from "../settings/model-address.ts";
import { toolMode } from "../settings/settings.ts";
import { typedText } from "../shared/text.ts";

const NOT_AN_ENDPOINT = "must be a URL like http://127.0.0.1:11434/v1";

const endpoint = typedText(2_000)
  .overwrite(normalizeBaseUrl)
  .refine((text) => !/\s/.test(text), { error: "must have no spaces in it", abort: true })
  .refine((text) => /^https?:\/\//i.test(text) && URL.canParse(text), {
    error: NOT_AN_ENDPOINT,
    abort: true,
  })
  // The endpoint is shown and audited, so it is no place for a secret.
  .refine((text) => {
    const { username, password, search, hash } = new URL(text);
    return username + password + search + hash === "";
  }, "must hold no login, ? or #. The key has a field of its own");

const modelChoice = z.object({
  baseUrl: endpoint.describe("An OpenAI-compatible server. It usually ends in /v1."),
  model: typedText(200).trim().min(1, "must not be blank"),
  toolMode,
});
export type ModelChoice = z.infer<typeof modelChoice>;

export const modelChange = z.strictObject({
  ...modelChoice.shape,
  apiKey: z
    .string()
    .trim()
    .max(8_000, "must be at most 8000 characters")
    .regex(/^[!-~]+$/, "must be ASCII with no spaces")
    .nullish()
    .describe("Null is no key. Left out, the saved key stays, if the endpoint does."),
});
export type ModelChange = z.infer<typeof modelChange>;

export const modelSettingsView = z.object({
  baseUrl: z.string(),
  model: z.string(),
  toolMode,
  source: z.enum(["environment", "page"]).describe("Saved settings win over the environment."),
  key: z
    .enum(["none", "saved", "environment", "unreadable"])
    .describe("Where the key comes from. `unreadable`: it was saved under another secret."),
});
export type ModelSettingsView = z.infer<typeof modelSettingsView>;

export const finding = z.object({
  check: z.string().describe("Which check this is, such as `server` or `model`."),
  status: z.enum(["ok", "warning", "failed"]),
  message: z.string(),
  fix: z.string().optional().describe("What to do about it."),
  remedy: z.enum(["start", "download"]).optional().describe("A fix that the lab can make itself."),
});
/** The result of one check, in words for an administrator. */
export type Finding = z.infer<typeof finding>;

export const modelDownload = z.object({
  model: z.string(),
  state: z.enum(["running", "done", "stopped", "failed"]),
  message: z.string().describe("Ollama's words for the present stage, or why it failed."),
  completedBytes: z.number(),
  totalBytes: z.number(),
});
export type ModelDownload = z.infer<typeof modelDownload>;

export const modelReadiness = z.object({
  state: z
    .enum(["ready", "untried", "cold", "unavailable"])
    .describe(
      "`ready`: the last chat request worked. `untried`: none has ended yet. `cold`: it has yet to be loaded.",
    ),
  message: z.string().describe("Fit for a student."),
});
export type ModelReadiness = z.infer<typeof modelReadiness>;
