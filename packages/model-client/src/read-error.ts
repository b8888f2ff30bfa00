import { APIError } from "openai";
import { ModelError, type ModelProblem } from "./model-error.ts";

const MOST_CHARS = 2000;

/** Each is matched against the status and then the body. The first that matches wins. */
const SIGNS: [ModelProblem, RegExp][] = [
  ["no-credit", /^402|insufficient[_ ](quota|balance|credit|funds)|credit balance/i],
  ["rate-limited", /^429/],
  ["filtered", /^4.*(content_filter|content[_ ](management )?policy|was flagged|exists risk)/i],
  ["bad-key", /^40[13]|^400.*(api.key (not valid|expired)|(valid|incorrect) api.key)/i],
  ["context-full", /^413|context[_ ](length|size|window)|(prompt|input) (is )?too long/i],
  [
    "context-full",
    /maximum prompt length|token count.*exceeds|reduce the length|model token limit/i,
  ],
  // The model wrote a call that the server could not read, and may do better next time.
  ["server-fault", /tool_use_failed|json_validate_failed/],
  ["no-tools", /(n.t|no endpoints found that) support (tool|function)|un(supp|recog)[^.]*\btools/i],
  ["no-tools", /(tool(?!_call)|function.call)[^.]{0,30}(not (supp|enab)|unsupported|requires)/i],
  [
    "unknown-model",
    /^404.*(model|deployment|no endpoints)|model_not_found|(invalid|unknown) model/i,
  ],
  ["unknown-model", /^400.*(model( \S+)? (does )?not (exist|found)|not a valid model)/i],
  ["wrong-address", /^40[45]|unexpected endpoint/i],
  ["server-fault", /^(5|408)/],
];
const CONTEXT_SIZE =
  /(?:length is|length of(?: only)?|size \(|allowed \(|n_ctx"?:|limit(?: of| is|:)?) ?(\d{4,})|(\d{4,}) maximum/i;
const DELAY = /(?:retryDelay\W+|(?:retry|try again) (?:in|after) )(?:(\d+)m)?([\d.]+) ?(ms|s)/i;

/** Names the problem behind whatever a request threw. The result never holds `key`. */
export function readError(error: unknown, key = ""): ModelError {
  if (error instanceof ModelError) return error;
  const quote = (words: string): string => withoutSecrets(words, key).slice(0, MOST_CHARS);
  if (!(error instanceof APIError) || !(error.status || error.error)) {
    let cause = error;
    while (cause instanceof Error && cause.cause) cause = cause.cause;
    if (cause instanceof ModelError) return cause;
    if (cause instanceof SyntaxError) return new ModelError("server-fault", "It sent broken JSON.");
    return new ModelError("unreachable", quote(Object(cause).message || Object(cause).code || ""));
  }
  // Gemini wraps its error in a list.
  const body = Object(error.error)[0]?.error ?? error.error;
  const { message, code, param, metadata } = Object(body);
  // With no status, the error came in the body of a reply that had begun well.
  const status = error.status ?? (/^[45]\d\d$/.test(code) ? code : 500);
  const whole = body === undefined ? error.message : `${status} ${asText(body)}`;
  const words = [error.status, message, param && `(${param})`, metadata?.raw].filter(Boolean);
  const signs = quote(whole).replace(/\s+/g, " ");
  const problem = SIGNS.find(([, sign]) => sign.test(signs))?.[0] ?? "rejected";
  return new ModelError(problem, quote(message ? words.map(asText).join(" ") : whole), {
    retryAfterMs: retryAfterMs(error.headers?.get("retry-after"), whole),
    contextTokens: Number(CONTEXT_SIZE.exec(signs)?.slice(1).find(Boolean)) || undefined,
  });
}

/** Some errors repeat the request, which holds a student's words and says nothing of the fault. */
function asText(value: unknown): string {
  if (typeof value === "string") return value;
  return JSON.stringify(value, (name, part) => (/^input$|_generation$/.test(name) ? "…" : part));
}

function withoutSecrets(words: string, key: string): string {
  // A letter or two is a placeholder, and would be found in every sentence.
  const rest = key.length > 3 ? words.replaceAll(key, "[key]") : words;
  return rest.replace(/(?<=Bearer )[^\s"]{8,}|\bsk-[\w*.-]+|(?<=:\/\/)[^\s/@]+(?=@)/gi, "[key]");
}

/** The header holds either seconds or a date. Gemini and others give the delay in the body. */
function retryAfterMs(header: string | null | undefined, body: string): number | undefined {
  const [, minutes = 0, amount, unit] = DELAY.exec(body) ?? [];
  let wait = Number(minutes) * 60_000 + Number(amount) * (unit === "ms" ? 1 : 1000);
  if (header) wait = /^[\d.]+$/.test(header) ? +header * 1000 : Date.parse(header) - Date.now();
  return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}
