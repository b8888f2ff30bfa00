import type { Environment, ShippedSoftware } from "@shellyard/protocol";
import type Docker from "dockerode";
import { engineError, hasStatus, inTime } from "../docker/engine.ts";
import { LABELS } from "../docker/specification.ts";
import { type MachinePlan, planMachines } from "../shared/machine-plan.ts";
import { baseSoftware, REPOSITORY } from "./base.ts";
import { readContext } from "./context.ts";
import { type BuildOptions, ensureLayer, findImage, type Layer, nameOf } from "./layer.ts";

type Recipe = MachinePlan["recipe"];

/** The folders of `sandbox-images` that each shipped software adds to that of `base`, in order. */
const FOLDERS: Record<ShippedSoftware, string[]> = {
  base: [],
  build: ["build"],
  network: ["network"],
  admin: ["network", "admin"],
};

/** The images of one lab's environments on one engine. */
export class EnvironmentImages {
  readonly #docker: Docker;
  readonly #base: string;
  readonly #lab: string;

  /** `base` is the image of the environment of that name. */
  constructor(docker: Docker, base: string, lab: string) {
    this.#docker = docker;
    this.#base = base;
    this.#lab = lab;
  }

  /** Builds what the engine lacks of a machine's image, and returns its name. */
  async ensure(recipe: Recipe, options: BuildOptions = {}): Promise<string> {
    const layers = await this.#layers(recipe);
    if (!(await this.#has(layers))) {
      for (const layer of layers) await ensureLayer(this.#docker, layer, options);
      // A ready image that the build has pulled is known by its id from now on.
      if (recipe.image && layers[0]?.base === recipe.image) return this.ensure(recipe, options);
    }
    const last = layers.at(-1);
    return last ? nameOf(last) : this.#base;
  }

  /** Builds what the engine lacks for all the machines of an environment. */
  async build(environment: Environment, options: BuildOptions = {}): Promise<void> {
    for (const { recipe } of planMachines(environment)) await this.ensure(recipe, options);
  }

  async isBuilt(environment: Environment): Promise<boolean> {
    const machines = await this.#layersOfMachines([environment]);
    return (await Promise.all(machines.map((layers) => this.#has(layers)))).every(Boolean);
  }

  /** Removes the images of this lab's own that neither `keep` nor a container needs. */
  async removeUnused(keep: readonly Environment[]): Promise<number> {
    const needed = new Set((await this.#layersOfMachines(keep)).flat().map(nameOf));
    const filters = { label: [`${LABELS.lab}=${this.#lab}`] };
    const images = await inTime(this.#docker.listImages({ filters }));
    const unused = images
      .flatMap(({ RepoTags }) => RepoTags ?? [])
      .filter((name) => name.startsWith(REPOSITORY) && !needed.has(name));
    let removed = 0;
    for (const name of unused) {
      try {
        await inTime(this.#docker.getImage(name).remove());
        removed++;
      } catch (cause) {
        const isInUseOrGone = hasStatus(cause, 409) || hasStatus(cause, 404);
        if (!isInUseOrGone) throw engineError("Docker could not remove an image", cause);
      }
    }
    return removed;
  }

  async #has(layers: Layer[]): Promise<boolean> {
    const last = layers.at(-1);
    return !last || (await findImage(this.#docker, nameOf(last))) !== undefined;
  }

  #layersOfMachines(environments: readonly Environment[]): Promise<Layer[][]> {
    return Promise.all(
      environments.flatMap(planMachines).map(({ recipe }) => this.#layers(recipe)),
    );
  }

  /**
   * The layers to build: software first and the supervisor last. An unchanged `base` needs none.
   */
  async #layers({ software, packages, dockerfile, image }: Recipe): Promise<Layer[]> {
    const isShipped = packages.length === 0 && !dockerfile && !image;
    if (isShipped && software === "base") return [];
    const bottom = image
      ? ((await findImage(this.#docker, image))?.Id ?? image)
      : await baseSoftware(this.#docker, this.#base);
    const layers: Layer[] = [];
    const add = (kind: string, layer: Omit<Layer, "base" | "repository">) => {
      const below = layers.at(-1);
      const base = below ? nameOf(below) : bottom;
      layers.push({ repository: `${REPOSITORY}-${kind}`, base, ...layer });
    };

    for (const folder of image ? [] : FOLDERS[software]) {
      add("software", { context: await readContext(folder) });
    }
    const own = isShipped ? {} : { labels: { [LABELS.lab]: this.#lab } };
    if (dockerfile) {
      add("software", { ...own, context: new Map([["Dockerfile", withFrom(dockerfile)]]) });
    }
    if (packages.length > 0) {
      const args = { PACKAGES: packages.join(" ") };
      add("software", { ...own, context: await readContext("packages"), args });
    }
    const supervisor = { context: await readContext("base"), dockerfile: "supervisor.Dockerfile" };
    add(isShipped ? software : "course", { ...own, ...supervisor });
    return layers;
  }
}

function withFrom(dockerfile: string): Buffer {
  const start = /^FROM\s/m.test(dockerfile) ? "" : "ARG BASE\nFROM $BASE\n";
  return Buffer.from(start + dockerfile);
}
