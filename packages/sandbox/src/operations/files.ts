import { LIMITS } from "@shellyard/protocol";
import type { Channel } from "../channel/channel.ts";
import { SandboxError } from "../shared/errors.ts";
import { MIB } from "../shared/limits.ts";
import type { Files } from "../shared/types.ts";

export function filesOver(channel: Channel): Files {
  return {
    async lstat(path) {
      return (await channel.request("lstat", { path: checkPath(path) })).result ?? undefined;
    },
    async list(path) {
      return (await channel.request("list", { path: checkPath(path) })).result;
    },
    async entries(path) {
      return (await channel.request("entries", { path: checkPath(path) })).result;
    },
    async read(path, maxBytes = Infinity) {
      const whole = maxBytes > LIMITS.fileBytes;
      const limit = whole ? LIMITS.fileBytes : Math.max(0, Math.floor(maxBytes));
      return (await channel.request("read", { path: checkPath(path), limit, whole })).body;
    },
    async write(path, body) {
      if (body.length > LIMITS.fileBytes) {
        throw new SandboxError(
          "too-large",
          `A file may hold at most ${LIMITS.fileBytes / MIB} MiB.`,
        );
      }
      await channel.request("write", { path: checkPath(path) }, { body });
    },
    async makeDirectory(path) {
      await channel.request("make-directory", { path: checkPath(path) });
    },
    async move(path, to) {
      await channel.request("move", { path: checkPath(path), to: checkPath(to) });
    },
    async remove(path) {
      await channel.request("remove", { path: checkPath(path) });
    },
  };
}

export function checkPath(path: string): string {
  if (path.length > LIMITS.pathChars) {
    throw new SandboxError("invalid", `A path may have at most ${LIMITS.pathChars} characters.`);
  }
  return checkText(path, "A path");
}

export function checkText(text: string, what: string): string {
  if (text.includes("\0"))
    throw new SandboxError("invalid", `${what} cannot hold a NUL character.`);
  return text.toWellFormed();
}
