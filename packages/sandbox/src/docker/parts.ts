import { type Environment, environment as environmentSchema, OWN_HOST } from "@shellyard/protocol";
import type Docker from "dockerode";
import { SandboxError } from "../shared/errors.ts";
import { limitsOf, type SandboxLimits } from "../shared/limits.ts";
import { type MachinePlan, planMachines } from "../shared/machine-plan.ts";
import { type Attachment, containerName, launch, reattach, remove } from "./containers.ts";
import { engineError, hasStatus, inTime } from "./engine.ts";
import { createNetwork, listNetworks, removeNetwork } from "./networks.ts";
import { isGvisor, LABELS } from "./specification.ts";

/** Where one worker's sandboxes run, and how. */
export interface Site {
  docker: Docker;
  lab: string;
  worker: string;
  runtime: string | undefined;
  limits: Partial<SandboxLimits> | undefined;
}

/** The containers of one sandbox, and the network between them. */
export interface Parts {
  environment: Environment;
  own: Attachment;
  companions: Attachment[];
  removeNetwork(): Promise<void>;
}

/** Starts all of a sandbox's containers, or leaves nothing behind. */
export async function launchParts(
  site: Site,
  sandbox: string,
  environment: Environment,
  images: { ensure(recipe: MachinePlan["recipe"]): Promise<string> },
): Promise<Parts> {
  const { docker, lab, worker, runtime } = site;
  if (environment.hosts.length > 0 && isGvisor(runtime)) {
    throw new SandboxError(
      "launch",
      "Companion hosts cannot be kept from the host's network under gVisor. " +
        "Choose an environment without them, or run this worker without SHELLYARD_RUNTIME.",
    );
  }
  const limits = { ...limitsOf(environment), ...site.limits };
  const plans = planMachines(environment);
  const machines = await Promise.all(
    plans.map(async (plan) => ({ plan, image: await images.ensure(plan.recipe) })),
  );
  const hosts = plans.map(({ name }) => name);
  const labels = { [LABELS.lab]: lab, [LABELS.worker]: worker, [LABELS.sandbox]: sandbox };
  const addresses =
    hosts.length > 1 ? await createNetwork(docker, sandbox, labels, hosts) : undefined;
  const common = { lab, worker, runtime, sandbox, environment, limits, addresses };
  const launches = machines.map((machine) => launch(docker, { ...common, ...machine }));
  return allOrNone(site, sandbox, environment, launches);
}

/**
 * Finds the name and the containers of one of this worker's sandboxes, from the id of the student's
 * container.
 */
export async function findSandbox(
  { docker, lab, worker }: Site,
  id: string,
): Promise<{ name: string; environment: Environment }> {
  if (!/^[0-9a-f]{64}$/.test(id)) throw goneError();
  const labels = (await inspect(docker, id)).Config.Labels;
  if (labels[LABELS.lab] !== lab || labels[LABELS.worker] !== worker) {
    throw new SandboxError("denied", "The sandbox belongs to another lab or worker.");
  }
  const name = labels[LABELS.sandbox];
  if (!name || labels[LABELS.host] !== OWN_HOST) throw goneError();
  return {
    name,
    environment: environmentSchema.parse(JSON.parse(labels[LABELS.environment] ?? "")),
  };
}

/** Attaches to all of a sandbox's containers. If one has stopped, the rest are removed. */
export function reattachParts(
  site: Site,
  sandbox: string,
  environment: Environment,
): Promise<Parts> {
  const limits = { ...limitsOf(environment), ...site.limits };
  const attachments = planMachines(environment).map(async (plan) => {
    const { Id, State } = await inspect(site.docker, containerName(sandbox, plan.name));
    if (!State.Running || State.Paused) throw goneError();
    return reattach(site.docker.getContainer(Id), { plan, limits });
  });
  return allOrNone(site, sandbox, environment, attachments);
}

/**
 * Removes this worker's containers and networks, but for the sandboxes that `keep` has, by name or
 * by the id of their own machine. Counts the containers.
 */
export async function removeParts(
  { docker, lab, worker }: Site,
  keep: { ids: ReadonlySet<string>; names: ReadonlySet<string> },
): Promise<number> {
  const label = [`${LABELS.lab}=${lab}`, `${LABELS.worker}=${worker}`];
  const [networks, containers] = await Promise.all([
    listNetworks(docker, label),
    inTime(docker.listContainers({ all: true, filters: { label } })),
  ]).catch((cause: unknown) => {
    throw engineError("Docker could not list the sandboxes", cause);
  });
  const sandboxOf = ({ Id, Labels }: Docker.ContainerInfo) => Labels[LABELS.sandbox] ?? Id;
  const kept = new Set(keep.names);
  for (const container of containers)
    if (keep.ids.has(container.Id)) kept.add(sandboxOf(container));
  const leftovers = containers.filter((container) => !kept.has(sandboxOf(container)));
  await Promise.all(leftovers.map(({ Id }) => remove(docker.getContainer(Id))));
  await Promise.all(networks.map(({ Name }) => kept.has(Name) || removeNetwork(docker, Name)));
  return leftovers.length;
}

async function allOrNone(
  { docker }: Site,
  sandbox: string,
  environment: Environment,
  attempts: Promise<Attachment>[],
): Promise<Parts> {
  const removeOwnNetwork = async () => {
    if (environment.hosts.length > 0) await removeNetwork(docker, sandbox);
  };
  const results = await Promise.allSettled(attempts);
  const attached = results.flatMap((result) => (result.status === "fulfilled" ? result.value : []));
  const failure = results.find((result) => result.status === "rejected");
  const [own, ...companions] = attached;
  if (own && !failure) return { environment, own, companions, removeNetwork: removeOwnNetwork };

  for (const { channel } of attached) channel.close();
  // Whatever cannot be removed now is removed by the next `removeLeftovers`.
  await Promise.all(attached.map(({ container }) => remove(container)))
    .then(removeOwnNetwork)
    .catch(() => {});
  throw failure?.reason;
}

function inspect(docker: Docker, container: string): Promise<Docker.ContainerInspectInfo> {
  return inTime(docker.getContainer(container).inspect()).catch((cause: unknown) => {
    throw hasStatus(cause, 404)
      ? goneError()
      : engineError("The sandbox could not be adopted", cause);
  });
}

function goneError(): SandboxError {
  return new SandboxError("closed", "The sandbox is no longer running.");
}
