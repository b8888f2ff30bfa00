import { randomBytes } from "node:crypto";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { connectEngine } from "@shellyard/sandbox";
import { Images } from "../../apps/cli/src/engine/images.ts";
import { checkoutPath } from "../../apps/cli/src/host/checkout.ts";
import { startService } from "../../apps/cli/src/services/container.ts";
import { postgresFault, redisFault } from "../../apps/cli/src/services/faults.ts";
import { POSTGRES, REDIS } from "../../apps/cli/src/services/services.ts";

const { signal } = new AbortController();
const docker = await connectEngine();
const images = new Images(docker, { signal, allowSudo: false });

/** Runs Compose's `certificate` service on `folder`, which then has the authority as `trusted.pem`. */
export async function makeCertificate(host: string, folder: string) {
  await mkdir(folder, { recursive: true });
  const script = checkoutPath("infra/compose/make-certificate.sh");
  const output = new PassThrough().setEncoding("utf8");
  const [{ StatusCode }] = await docker.run(await images.service(POSTGRES), [], output, {
    Entrypoint: ["sh", "/start.sh", host, "/tls", "/tls/trusted.pem"],
    HostConfig: {
      AutoRemove: true,
      NetworkMode: "none",
      Binds: [`${script}:/start.sh:ro`, `${folder}:/tls`],
    },
  });
  return { status: StatusCode, output: output.read(), ca: join(folder, "trusted.pem") };
}

/** Starts Postgres or Redis as compose.main-host.yaml does, with a certificate for `localhost`. */
export async function startWithTls(script: "postgres" | "redis", folder: string) {
  const password = randomBytes(16).toString("hex");
  const trust = `sslrootcert=${join(folder, "trusted.pem")}`;
  const isPostgres = script === "postgres";
  return startService(
    docker,
    {
      script,
      containerName: `shellyard-tls-${randomBytes(6).toString("hex")}-${script}`,
      image: await images.service(isPostgres ? POSTGRES : REDIS),
      password,
      env: ["TLS_FOLDER=/tls"],
      storage: {
        Mounts: [{ Type: "bind", Source: folder, Target: "/tls", ReadOnly: true }],
        Tmpfs: { "/data": "mode=700" },
      },
      url: (port) =>
        isPostgres
          ? `postgres://postgres:${password}@localhost:${port}/postgres?sslmode=verify-full&${trust}`
          : `rediss://:${password}@localhost:${port}?${trust}`,
      answers: async (url) => !(await (isPostgres ? postgresFault : redisFault)(url)),
    },
    signal,
  );
}
