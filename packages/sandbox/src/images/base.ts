import type Docker from "dockerode";
import { SandboxError } from "../shared/errors.ts";
import { readContext } from "./context.ts";
import { type BuildOptions, ensureLayer, findImage } from "./layer.ts";

export const REPOSITORY = "shellyard-sandbox";
/**
 * A label on the image of `base`, which names the image that holds its software without the
 * supervisor.
 */
const SOFTWARE_LABEL = "shellyard.software";

export interface ImageOptions extends BuildOptions {
  /** A Debian 13 image to build on. */
  base?: string;
}

/** Builds the image of `base`, unless the engine has it. */
export async function ensureSandboxImage(
  docker: Docker,
  { base = "debian:trixie-slim", ...options }: ImageOptions = {},
): Promise<string> {
  const context = await readContext("base");
  const recipe = new Map([...context].filter(([path]) => path === "Dockerfile"));
  const software = await ensureLayer(
    docker,
    { repository: `${REPOSITORY}-software`, base, context: recipe, target: "software" },
    options,
  );
  const last = { base: software, context, dockerfile: "supervisor.Dockerfile" };
  const labels = { [SOFTWARE_LABEL]: software };
  return ensureLayer(docker, { repository: REPOSITORY, ...last, labels }, options);
}

/**
 * What other software is built on. For an image that `ensureSandboxImage` made, that is the layer
 * under its supervisor. Any other may have had software added, and is taken whole.
 */
export async function baseSoftware(docker: Docker, image: string): Promise<string> {
  const found = await findImage(docker, image);
  if (!found) throw new SandboxError("engine", `Docker has no image named ${image}.`);
  const isOurs = new RegExp(`^${REPOSITORY}:[0-9a-f]{12}$`).test(image);
  const software = isOurs && found.Config.Labels?.[SOFTWARE_LABEL];
  return software && (await findImage(docker, software)) ? software : found.Id;
}
