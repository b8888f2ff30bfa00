import { isDeepStrictEqual } from "node:util";
import type { ModelError } from "./model-error.ts";
import * as rewrite from "./rewrite-request.ts";

/** One way in which a server differs: the words of its error, and the request that it wants. */
export interface Quirk {
  complaint: RegExp;
  adapt(body: rewrite.Body): rewrite.Body;
}

const quirk = (complaint: RegExp, adapt: Quirk["adapt"]): Quirk => ({ complaint, adapt });
const NO_SCHEMA = /response.format|schema|anyOf|json.(mode|object)|structured output|grammar/i;
const NO_STREAM = /^(?=.*\bstream(ing)?\b).*(support|verified|cannot use|not allowed)/is;
const NO_REASONING = /missing.{0,9}reasoning_content|reasoning_content.*(back|missing|required)/is;

/** Where several fit an error, the earliest is tried first. They are applied in this order too. */
const QUIRKS: readonly Quirk[] = [
  // Claude, and OpenAI's reasoning models.
  quirk(/temperature/i, (body) => ({ ...body, temperature: undefined })),
  quirk(/max_completion/, ({ max_tokens: cap, ...to }) => ({ ...to, max_completion_tokens: cap })),
  quirk(/max_\w*tokens/, ({ max_tokens: _, max_completion_tokens: __, ...body }) => body),
  // Proxies in front of Claude.
  quirk(/max_tokens.*required/is, (body) => ({ max_tokens: 8192, ...body })),
  // Mistral, and older Azure.
  quirk(/stream_options|include_usage/, (body) => ({ ...body, stream_options: undefined })),
  // OpenAI, for an organisation that it has not verified.
  quirk(NO_STREAM, (body) => ({ ...body, stream: undefined, stream_options: undefined })),
  // gpt-5.6, which reasons by default, and then takes no tools.
  quirk(/reasoning_effort/, (body) => (body.tools ? { ...body, reasoning_effort: "none" } : body)),
  // Claude wants a strict schema, OpenAI no `anyOf` at its root, and DeepSeek no schema at all.
  quirk(/strict/, rewrite.strictSchema),
  quirk(NO_SCHEMA, rewrite.withFormat({ type: "json_object" })),
  quirk(NO_SCHEMA, rewrite.withFormat(undefined)),
  // Gemini.
  quirk(/additionalProperties|\$schema|non-empty for OBJECT/, rewrite.plainToolSchemas),
  // DeepSeek and Kimi want reasoning on every assistant message. Groq and Mistral want it on none.
  quirk(NO_REASONING, rewrite.withReasoning),
  quirk(/reasoning|extra.(content|forbidden|inputs)|propert/i, rewrite.standardFieldsOnly),
  // Servers that fill in a chat template themselves, and Mistral.
  quirk(/\bcontent\b|thinking/i, rewrite.contentAsText),
  quirk(/empty|either content/i, rewrite.nothingEmpty),
  quirk(/\bname\b/i, rewrite.namedResults),
  quirk(/after role 'tool'|alternate/i, rewrite.replyAfterResults),
  quirk(
    /system.{0,9}(role|message|prompt)|role.*system|developer instr|alternate/i,
    rewrite.alternatingRoles,
  ),
  // Servers pass on their JSON parser's own words, so any error counts.
  quirk(/./, rewrite.validArguments),
];

/** The request as a server with these quirks wants it. */
export function inDialect(body: rewrite.Body, quirks: ReadonlySet<Quirk>): rewrite.Body {
  const adapted = QUIRKS.filter((each) => quirks.has(each)).reduce((to, q) => q.adapt(to), body);
  // This drops the fields that are undefined, so that bodies compare as they are sent.
  return JSON.parse(JSON.stringify(adapted));
}

/** A further quirk that would explain the error, and that makes a difference to this request. */
export function findQuirk(error: ModelError, body: rewrite.Body, known: ReadonlySet<Quirk>) {
  // llama.cpp answers 500 to what its template refuses, and gpt-5.6's error reads as "no tools".
  if (!["rejected", "server-fault", "no-tools"].includes(error.problem)) return undefined;
  if (/^50[2-9]/.test(error.detail)) return undefined;
  const sent = inDialect(body, known);
  return QUIRKS.filter(({ complaint }) => complaint.test(error.detail)).find(
    (each) => !isDeepStrictEqual(inDialect(body, new Set([...known, each])), sent),
  );
}
