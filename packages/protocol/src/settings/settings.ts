import { z } from "zod";
import { normalizeBaseUrl } from "./model-address.ts";

const whole = (min: number, max: number) => {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number({ error }).int(error).min(min, error).max(max, error);
};
const url = (protocol: RegExp, example: string) =>
  z.url({ protocol, error: `must be a URL like ${example}` });
const flag = z.stringbool({ error: "must be true or false" });

export const toolMode = z.enum(["auto", "native", "json"], "must be auto, native or json");
export type ToolMode = z.infer<typeof toolMode>;

/** Every environment variable that Shellyard reads. docs/administrators/settings.md explains each. */
const settings = z.object({
  PORT: whole(1, 65_535).default(8080),
  HOST: z.string().default("127.0.0.1"),
  SHELLYARD_PUBLIC_URL: url(/^https?$/, "https://lab.example.edu").optional(),
  SHELLYARD_TRUST_PROXY: flag.default(false),
  SHELLYARD_DATA: z.string().optional(),
  SHELLYARD_DEMO: flag.default(true),
  SHELLYARD_SECRET: z.string().min(32, "must be at least 32 characters").optional(),
  SHELLYARD_METRICS_TOKEN: z.string().min(16, "must be at least 16 characters").optional(),
  SHELLYARD_LOG_LEVEL: z.enum(["debug", "info", "warn", "error", "silent"]).default("warn"),
  SHELLYARD_REQUESTS_A_MINUTE: whole(1, 1_000_000_000).default(12_000),
  SHELLYARD_MAX_CONNECTIONS: whole(1, 1_000_000).default(20_000),

  DATABASE_URL: url(/^postgres(ql)?$/, "postgres://user:password@host/name").optional(),
  REDIS_URL: url(/^rediss?$/, "redis://host:6379").optional(),
  DOCKER_HOST: z.string().optional(),

  SHELLYARD_MAIN_HOST: z
    .string()
    .regex(/^[a-z\d.-]{1,253}$/i, "must be a host name or an IPv4 address, without a port")
    .optional(),
  SHELLYARD_POSTGRES_PORT: whole(1, 65_535).default(5432),
  SHELLYARD_REDIS_PORT: whole(1, 65_535).default(6379),

  SHELLYARD_OIDC_ISSUER: url(/^https?$/, "https://login.example.edu").optional(),
  SHELLYARD_OIDC_CLIENT_ID: z.string().optional(),
  SHELLYARD_OIDC_CLIENT_SECRET: z.string().optional(),
  SHELLYARD_OIDC_LOGIN_CLAIM: z.string().default("email"),
  SHELLYARD_OIDC_NAME: z.string().default("single sign-on"),

  SHELLYARD_WORKER_NAME: z
    .string()
    .regex(/^[\w.-]{1,64}$/, "must be up to 64 letters, digits, dots or dashes")
    .optional(),
  SHELLYARD_HEALTH_FILE: z.string().max(4_096, "must be up to 4,096 characters").optional(),
  SHELLYARD_SANDBOX_IMAGE: z.string().optional(),
  SHELLYARD_RUNTIME: z.string().optional(),
  SHELLYARD_CAPACITY: whole(1, 10_000).optional(),
  SHELLYARD_POOL_SIZE: whole(0, 1_000).optional(),
  SHELLYARD_IDLE_SECONDS: whole(1, 604_800).default(1_800),
  SHELLYARD_APPROVAL_SECONDS: whole(1, 86_400).default(600),

  OPENAI_BASE_URL: z
    .string()
    .overwrite(normalizeBaseUrl)
    .pipe(url(/^https?$/, "http://127.0.0.1:11434/v1"))
    .default("http://127.0.0.1:11434/v1"),
  OPENAI_API_KEY: z.string().optional(),
  SHELLYARD_API_KEY_COMMAND: z.string().optional(),
  SHELLYARD_MODEL: z.string().default("qwen2.5:7b"),
  SHELLYARD_TOOL_MODE: toolMode.default("auto"),
  SHELLYARD_CONTEXT_TOKENS: whole(1_024, 2_000_000).optional(),
  SHELLYARD_MODEL_CONCURRENCY: whole(1, 1_000).default(4),
  SHELLYARD_MODEL_WAIT_SECONDS: whole(1, 600).optional(),
  SHELLYARD_MONITOR: flag.default(true),
});

export type Settings = z.infer<typeof settings>;

/** Reads the settings from an environment, in which an empty value counts as unset. */
export function readSettings(env: Record<string, string | undefined>): Settings {
  const given = Object.entries(env).filter(([, value]) => value);
  const result = settings.safeParse(Object.fromEntries(given));
  if (result.success) return result.data;
  const faults = result.error.issues.map((issue) => `${issue.path.join(".")} ${issue.message}.`);
  throw new Error([...new Set(faults)].join(" "));
}

/** A setting that has no default, and that this process cannot do without. */
export function requireSetting<Name extends keyof Settings>(
  from: Settings,
  name: Name,
): NonNullable<Settings[Name]> {
  const value = from[name];
  if (value === undefined)
    throw new Error(`${name} is not set. Set it, or use \`shellyard start\`.`);
  return value;
}
