import { z } from "zod";
import { OWN_HOST, SHIPPED_SOFTWARE, type ShippedSoftware } from "../shared/constants.ts";
import { typedText } from "../shared/text.ts";

export const ENVIRONMENT_LIMITS = {
  nameChars: 40,
  perCourse: 20,
  /** The end of a build's log. */
  logChars: 64_000,
  packages: 100,
  packageChars: 100,
  dockerfileChars: 16_000,
  imageChars: 255,
  hosts: 3,
  services: 8,
  serviceCommandChars: 1_000,
  memoryMiB: { least: 128, most: 65_536 },
  diskMiB: { least: 8, most: 1_024 },
  /** Files are held in memory, so this much must be left for programs when the disk is full. */
  memoryBeyondDiskMiB: 64,
} as const;

const limits = ENVIRONMENT_LIMITS;

export const environmentName = z
  .string()
  .max(limits.nameChars)
  .regex(/^[a-z]([a-z0-9-]*[a-z0-9])?$/, "Use small letters, digits and hyphens, as in web-2.");

/** To apt, a hyphen at the end of a name means "remove it". */
const packageName = z
  .string()
  .max(limits.packageChars)
  .regex(/^[a-z0-9][a-z0-9+.-]*[a-z0-9+]$/, "Use the name of a Debian package, such as sqlite3.");

const software = {
  software: z.enum(SHIPPED_SOFTWARE).default("base"),
  /** Debian packages to add. */
  packages: z.array(packageName).max(limits.packages).default([]),
};

const service = z.strictObject({
  name: z
    .string()
    .max(limits.nameChars)
    .regex(/^[a-z0-9][a-z0-9_.-]*$/, "Use the name of a service, such as nginx."),
  /** Runs as root and stays in the foreground. Left out, `service NAME start` starts it. */
  command: typedText(limits.serviceCommandChars).min(1).optional(),
  /** The service is up once this TCP port answers. */
  port: z.int().min(1).max(65_535).optional(),
});
export type Service = z.output<typeof service>;

const services = z
  .array(service)
  .max(limits.services)
  .refine(hasUniqueNames, "Two services have the same name.")
  .default([]);

const companion = z.strictObject({
  name: environmentName.refine(
    (name) => name !== OWN_HOST && name !== "localhost",
    "That name already stands for the student's own machine.",
  ),
  ...software,
  software: z.enum(SHIPPED_SOFTWARE).default("network"),
  /** Whether the student has `sudo` there. */
  sudo: z.boolean().default(false),
  /** What runs beside sshd, which every companion has. */
  services,
});
export type Companion = z.output<typeof companion>;

const between = ({ least, most }: { least: number; most: number }) => z.int().min(least).max(most);

/** The fields alone, for schemas that pick from them. */
export const environmentFields = z.strictObject({
  name: environmentName,
  ...software,
  /** Only an administrator may set this. With no FROM line, it builds on `software`. */
  dockerfile: typedText(limits.dockerfileChars).min(1).optional(),
  /** An administrator's ready image, in place of `software`. */
  image: z
    .string()
    .max(limits.imageChars)
    .regex(/^[a-z0-9][\w.:/@-]*$/, "Use the name of an image, such as debian:13.")
    .optional(),
  /** `sudo` is the user `student`, with sudo. */
  user: z.enum(["student", "sudo", "root"]).default("student"),
  /** For each of its machines. */
  memoryMiB: between(limits.memoryMiB).default(320),
  /** The size of the workspace. */
  diskMiB: between(limits.diskMiB).default(64),
  /** What runs on the student's own machine. */
  services,
  hosts: z
    .array(companion)
    .max(limits.hosts, `An environment can have ${limits.hosts} hosts at most.`)
    .refine(hasUniqueNames, "Two hosts have the same name.")
    .default([]),
});

/** What an instructor writes, in a request or a file. The name comes from the path. */
export const environmentDefinition = environmentFields.omit({ name: true });
export type EnvironmentDefinition = z.output<typeof environmentDefinition>;

/** Describes a student's machines. The profile decides what the tutor may do on them. */
export const environment = environmentFields
  .refine(({ dockerfile, image }) => !(dockerfile && image), {
    path: ["image"],
    message: "Give a Dockerfile or an image, not both.",
  })
  .refine(({ memoryMiB, diskMiB }) => memoryMiB >= diskMiB + limits.memoryBeyondDiskMiB, {
    path: ["memoryMiB"],
    message: `Files are held in memory, so memory must be ${limits.memoryBeyondDiskMiB} MiB more than the disk.`,
  });
export type Environment = z.output<typeof environment>;

export const SHIPPED_ENVIRONMENTS: Readonly<Record<ShippedSoftware, Environment>> = {
  base: environment.parse({ name: "base" }),
  build: environment.parse({ name: "build", software: "build", memoryMiB: 512 }),
  network: environment.parse({
    name: "network",
    software: "network",
    user: "sudo",
    hosts: [{ name: "server", sudo: true, services: [{ name: "nginx", port: 80 }] }],
  }),
  admin: environment.parse({
    name: "admin",
    software: "admin",
    user: "sudo",
    services: [{ name: "rsyslog" }, { name: "cron" }],
  }),
};

export function shippedEnvironment(name: string): Environment | undefined {
  return Object.values(SHIPPED_ENVIRONMENTS).find((shipped) => shipped.name === name);
}

/** What a student is told of their sandbox's environment. */
export const machinesView = z.object({
  environment: z.string(),
  user: environmentFields.shape.user.unwrap(),
  hosts: z.array(z.object({ name: z.string(), sudo: z.boolean() })),
});
export type MachinesView = z.infer<typeof machinesView>;

/** The same machines, with the student as root on their own. */
export function asRoot(value: Environment): Environment {
  return { ...value, user: "root" };
}

/** How much of a worker's capacity a session uses: its memory, in units of a `base` sandbox's. */
export function placesOf({ hosts, memoryMiB }: Environment): number {
  return (1 + hosts.length) * Math.ceil(memoryMiB / SHIPPED_ENVIRONMENTS.base.memoryMiB);
}

/** The same text for equal values, whatever the order of their fields. */
export function environmentKey(value: Environment): string {
  return JSON.stringify(environmentFields.parse(value));
}

function hasUniqueNames(items: { name: string }[]): boolean {
  return new Set(items.map(({ name }) => name)).size === items.length;
}
