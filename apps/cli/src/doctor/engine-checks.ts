import { randomBytes } from "node:crypto";
import type { Finding } from "@shellyard/models";
import type { Settings } from "@shellyard/protocol";
import { connectEngine, SandboxHost } from "@shellyard/sandbox";
import type Docker from "dockerode";
import { acquireEngine } from "../engine/engine.ts";
import { Images } from "../engine/images.ts";
import { FixableError } from "../host/fixable.ts";
import type { Launch } from "../host/progress.ts";

type EngineInfo = Record<string, unknown>;

const OTHER_FIX =
  "Check that the engine runs Linux containers and reaches a Debian mirror, and that it has " +
  "any SHELLYARD_SANDBOX_IMAGE and SHELLYARD_RUNTIME that you have set.";

const SNAP_FIX =
  "Remove it with `sudo snap remove docker`, which deletes its containers and volumes, and " +
  "install Docker with `sudo apt install docker.io`.";

/** Gets an engine as `start` would, and starts one real sandbox in it. */
export async function* checkEngine(settings: Settings, launch: Launch): AsyncGenerator<Finding> {
  let check = "engine";
  let fix = OTHER_FIX;
  try {
    await using engine = await acquireEngine(settings.DOCKER_HOST, launch);
    const docker = await connectEngine(engine.host);
    const { Version } = await docker.version();
    yield { check, status: "ok", message: `Docker ${Version} answers at ${engine.host}.` };

    const info: EngineInfo = await docker.info();
    if (isSnap(info)) {
      fix = SNAP_FIX;
      const message =
        "This is the Docker snap. Under AppArmor it starts no container that has " +
        "`no-new-privileges`, as every sandbox does.";
      yield { check: "snap", status: "warning", message, fix };
    }

    check = "limits";
    const limits = checkLimits(info);
    yield limits;
    if (limits.status === "failed") return;

    check = "sandbox";
    yield* trySandbox(docker, settings, launch);
  } catch (error) {
    yield error instanceof FixableError
      ? { check, status: "failed", message: error.problem, fix: error.fix }
      : { check, status: "failed", message: (error as Error).message, fix };
  }
}

function isSnap({ DockerRootDir }: EngineInfo): boolean {
  return String(DockerRootDir).startsWith("/var/snap/");
}

function checkLimits(info: EngineInfo): Finding {
  const limits = { memory: info.MemoryLimit, CPU: info.CpuCfsQuota, processes: info.PidsLimit };
  const missing = Object.entries(limits).flatMap(([name, works]) => (works ? [] : [name]));
  if (missing.length === 0) {
    const message = "The engine can limit memory, CPU and processes.";
    return { check: "limits", status: "ok", message };
  }
  return {
    check: "limits",
    status: "failed",
    message: `The engine cannot limit ${missing.join(" or ")}, so no sandbox will start.`,
    fix: "Enable the memory, cpu and pids cgroup controllers; for rootless Docker, delegate them.",
  };
}

async function* trySandbox(
  docker: Docker,
  settings: Settings,
  launch: Launch,
): AsyncGenerator<Finding> {
  const image = settings.SHELLYARD_SANDBOX_IMAGE ?? (await new Images(docker, launch).sandbox());
  const lab = `doctor${randomBytes(4).toString("hex")}`;
  const runtime = settings.SHELLYARD_RUNTIME;
  const host = new SandboxHost({ docker, image, lab, worker: "doctor", runtime });
  const sandbox = await host.take().finally(() => host.close());
  const { exitCode, output } = await sandbox
    .run({ command: "ls" })
    .finally(() => sandbox.destroy());
  if (exitCode !== 0) throw new Error(`\`ls\` failed in a sandbox of ${image}: ${output}`);
  yield {
    check: "sandbox",
    status: "ok",
    message: `A sandbox of ${image} started and ran \`ls\`.`,
  };

  yield sandbox.features.landlock
    ? { check: "landlock", status: "ok", message: "The kernel confines the tutor's writes." }
    : {
        check: "landlock",
        status: "warning",
        message: "Landlock is not available, so the policy alone limits what the tutor writes.",
        fix: "Use Linux 5.19 or later, with `landlock` in the kernel's `lsm=` list.",
      };
}
