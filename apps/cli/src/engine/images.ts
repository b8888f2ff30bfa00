import { hash } from "node:crypto";
import { createReadStream } from "node:fs";
import { mkdtempDisposable, readFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import type { Environment } from "@shellyard/protocol";
import {
  EnvironmentImages,
  ensureSandboxImage,
  findImage,
  followProgress,
} from "@shellyard/sandbox";
import type Docker from "dockerode";
import { checkoutPath } from "../host/checkout.ts";
import { FixableError } from "../host/fixable.ts";
import { isInstalled } from "../host/programs.ts";
import { type Launch, note, step } from "../host/progress.ts";
import { installPackages, runAsRoot } from "../host/root.ts";

const DEBIAN = "debian:trixie-slim";
const DEBIAN_STAND_IN = "shellyard-base:trixie";
const STAND_IN_RECIPE = checkoutPath("infra/stand-in.Dockerfile");
// A firewall that drops packets sends no error, so a pull that gets no answer has to time out.
const REGISTRY_TIMEOUT_MS = 10_000;

/** An official image, and the Debian packages that hold the same program. */
export interface ImageSource {
  name: string;
  official: string;
  packages: string;
}

/** Gets images into an engine: from the registry where it answers, else from Debian's packages. */
export class Images {
  readonly #docker: Docker;
  readonly #launch: Launch;
  #base?: Promise<string>;
  #registryAnswers = true;

  constructor(docker: Docker, launch: Launch) {
    this.#docker = docker;
    this.#launch = launch;
  }

  /** A minimal Debian 13, on which the other images are built. */
  base(): Promise<string> {
    this.#base ??= this.#obtain(DEBIAN, DEBIAN_STAND_IN, () => this.#bootstrapDebian());
    return this.#base;
  }

  async sandbox(): Promise<string> {
    const base = await this.base();
    const ensure = () => ensureSandboxImage(this.#docker, { base });
    return step("Preparing the sandbox image", this.#launch, ensure);
  }

  /** Builds environments side by side, on the sandbox image `base`. */
  async environments(wanted: readonly Environment[], base: string, lab: string): Promise<void> {
    const images = new EnvironmentImages(this.#docker, base, lab);
    const build = async (environment: Environment) => {
      if (await images.isBuilt(environment)) return;
      const title = `Building the environment ${environment.name}`;
      await step(title, this.#launch, () => images.build(environment));
    };
    await Promise.all(wanted.map(build));
  }

  async service({ name, official, packages }: ImageSource): Promise<string> {
    const recipe = await readFile(STAND_IN_RECIPE, "utf8");
    const standIn = `shellyard-${name}:${hash("sha256", recipe + packages).slice(0, 12)}`;
    return this.#obtain(official, standIn, async () => {
      const buildargs = { BASE: await this.base(), PACKAGES: packages };
      await this.#build(name, standIn, STAND_IN_RECIPE, buildargs);
    });
  }

  /** The sandbox image `base`, with the programs that a benchmark's tasks expect. */
  async benchmark(name: "agentbench" | "nl2sh", base: string): Promise<string> {
    const { Id } = await this.#docker.getImage(base).inspect();
    const path = checkoutPath(`eval/${name}.Dockerfile`);
    const recipe = await readFile(path, "utf8");
    const image = `shellyard-sandbox-${name}:${hash("sha256", Id + recipe).slice(0, 12)}`;
    if (!(await findImage(this.#docker, image))) {
      await this.#build("benchmark", image, path, { BASE: base });
    }
    return image;
  }

  #build(
    name: string,
    tag: string,
    recipe: string,
    buildargs: Record<string, string>,
  ): Promise<void> {
    const dockerfile = basename(recipe);
    const context = { context: dirname(recipe), src: [dockerfile] };
    const options = { t: tag, dockerfile, buildargs, networkmode: "host", forcerm: true };
    return step(`Building the ${name} image`, this.#launch, async () =>
      finish(await this.#docker.buildImage(context, options)),
    );
  }

  async #obtain(official: string, standIn: string, build: () => Promise<void>): Promise<string> {
    for (const image of [official, standIn]) if (await findImage(this.#docker, image)) return image;
    if (await this.#pull(official)) return official;
    await build();
    return standIn;
  }

  async #pull(image: string): Promise<boolean> {
    if (!this.#registryAnswers) return false;
    const silence = new AbortController();
    const timer = setTimeout(() => silence.abort(), REGISTRY_TIMEOUT_MS);
    try {
      await step(`Pulling ${image}`, this.#launch, async () => {
        const progress = await this.#docker.pull(image, { abortSignal: silence.signal });
        clearTimeout(timer);
        await finish(progress);
      });
      return true;
    } catch {
      this.#launch.signal.throwIfAborted();
      note(`Could not pull ${image}, so Debian's packages will stand in.`);
      this.#registryAnswers = false;
      return false;
    } finally {
      clearTimeout(timer);
    }
  }

  async #bootstrapDebian(): Promise<void> {
    if (process.platform !== "linux") {
      throw new FixableError(
        `Docker could not pull ${DEBIAN}.`,
        "Check its network and proxy settings.",
      );
    }
    if (!isInstalled("mmdebstrap")) {
      const what = "mmdebstrap, which makes images where there is no registry";
      await installPackages(what, ["mmdebstrap", "debian-archive-keyring"], this.#launch);
    }
    await using folder = await mkdtempDisposable(join(tmpdir(), "shellyard-base-"));
    const archive = join(folder.path, "base.tar");
    await runAsRoot(
      {
        purpose: "make a Debian base image",
        title: "Making a Debian base image",
        otherwise: `Bring ${DEBIAN} from another machine with \`docker load\``,
        command: ["mmdebstrap", "--variant=minbase", "trixie", archive],
      },
      this.#launch,
    );
    await finish(
      await this.#docker.importImage(createReadStream(archive), { repo: DEBIAN_STAND_IN }),
    );
  }
}

function finish(progress: NodeJS.ReadableStream): Promise<void> {
  return followProgress(progress, "An image could not be made");
}
