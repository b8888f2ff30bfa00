import { posix } from "node:path";
import { ASK, CALLED, CREATE, INSIDE, mentions, SHOW } from "../language/words.ts";
import { block } from "../prose.ts";
import type { Reading } from "../scene/reading.ts";
import type { Selection } from "../scene/selection.ts";
import { sourcesOf } from "./destination.ts";
import { type Skill, skill } from "./skill.ts";

const ARCHIVE_NAME = /\.(?:zip|tar|tgz|tar\.(?:gz|bz2|xz))$/;
const ARCHIVE =
  "(?:an? )?(?:(?:new|compressed|gzipped|zipped|backup) )*(?:(?:zip|tar|[\\uE000-\\uF8FF]) (?:archive|file)|zip|tar|archive|tarball)";
const PACK = "(?:zip|tar|compress|archive|pack|package|bundle)";

function archiveOf(phrase: string | undefined, reading: Reading): Selection | undefined {
  const file = reading.one(phrase, "file");
  return file && ARCHIVE_NAME.test(file.first.path) ? file : undefined;
}

const pack = skill(
  [
    `${CREATE} ${ARCHIVE} (?:${CALLED} )?(?<name>.+?) (?:out of|of|from|containing|with|that contains) (?<what>.+)`,
    `${CREATE} ${ARCHIVE} (?:out of|of|from|containing|with) (?<what>.+?)(?:,? (?:${CALLED}|as) (?<name>.+))?`,
    `${CREATE} (?<name>\\S+) (?<bare>out of|of|from|containing) (?<what>.+)`,
    `(?:${PACK}|put)(?: up)? (?<what>.+?)(?: up)? (?:into|in|to|as) ${ARCHIVE}(?:,? (?:${CALLED} )?(?<name>.+))?`,
    `${PACK}(?: up)? (?<what>.+?)(?: up)?,? (?:into|to|as|${CALLED}) (?<name>.+)`,
    `${PACK}(?: up)? (?<what>.+?)(?: up)?(?: (?:with|using) (?:tar|zip))?`,
  ],
  ({ what, name, bare }, reading) => {
    const given = name ? reading.fresh(name)?.[0]?.path : undefined;
    if ((name && !given) || (bare && !ARCHIVE_NAME.test(given ?? ""))) return undefined;
    const sources = sourcesOf(what, reading);
    if (!sources) return undefined;
    const single = sources.entries.length === 1 && sources.first.path !== reading.scene.cwd;
    const base =
      given ??
      posix.join(reading.scene.cwd, single ? posix.parse(sources.first.path).name : "archive");
    const path = ARCHIVE_NAME.test(base)
      ? base
      : `${base}${mentions(reading.clause, "zip") ? ".zip" : ".tar.gz"}`;
    const archive = reading.at(path, "file");
    const compression = /gz$/.test(path) ? "z" : /\.tar$/.test(path) ? "" : "a";
    const contents = sources.first.path === reading.scene.cwd ? "./*" : sources.args;
    return {
      command: `${path.endsWith(".zip") ? "zip -r" : `tar -c${compression}f`} ${archive.args} ${contents}`,
      why: path.endsWith(".zip")
        ? "`zip` packs files into one compressed archive, and `-r` takes folders whole."
        : `\`tar\` packs files into one archive: \`c\` creates it, ${compression && `\`${compression}\` compresses it, `}and \`f\` gives its name.`,
      report: () => `I packed ${sources.label} into ${archive.label}.`,
      changes: true,
      about: archive.entries,
      next: [`What is in ${archive.said}?`],
    };
  },
);

const unpack = skill(
  [
    "(?:extract|unpack|unzip|untar|decompress|uncompress|unarchive|expand) (?:(?:everything|the files|the contents) (?:from|of|in) )?(?<what>.+?)(?: (?:into|to|in) (?<where>.+)| here)?",
  ],
  ({ what, where }, reading) => {
    const archive = archiveOf(what, reading);
    if (!archive) return undefined;
    const path =
      where && (reading.one(where, "directory")?.first ?? reading.fresh(where)?.[0])?.path;
    if (where && !path) return undefined;
    const folder = path ? reading.at(path) : undefined;
    const zip = archive.first.path.endsWith(".zip");
    const mkdir = folder && !folder.first.kind && !zip ? `mkdir -p ${folder.args} && ` : "";
    const into = folder ? ` ${zip ? "-d" : "-C"} ${folder.args}` : "";
    return {
      command: `${mkdir}${zip ? "unzip" : "tar -xvf"} ${archive.args}${into}`,
      why: zip
        ? "`unzip` unpacks a zip archive."
        : "`tar` unpacks with `x`; `v` names each file, and `f` gives the archive.",
      report: (output) => `I unpacked ${archive.label}:${block(output)}`,
      changes: true,
      about: path ? [{ path, kind: "directory" }] : archive.entries,
      next: ["List the files here"],
    };
  },
);

const listArchive = skill(
  [
    `(?:${ASK}|(?:what|which) files are )(?:the )?(?:contents? of |files ${INSIDE} |${INSIDE} )(?<what>.+?)(?:,? without .+)?`,
    `${SHOW} (?<what>.+)`,
    "what does (?<what>.+) contain",
  ],
  ({ what = "" }, reading) => {
    const named = /\b(?:it|archive|zip|tar)|[\uE000-\uF8FF]/i.test(what) && reading.one(what);
    if (!named || !ARCHIVE_NAME.test(named.first.path)) return undefined;
    const command = named.first.path.endsWith(".zip") ? "unzip -l" : "tar -tf";
    return {
      command: `${command} ${named.args}`,
      why: `\`${command}\` lists an archive without unpacking it.`,
      report: (output) => `${named.label} holds:${block(output)}`,
      about: named.entries,
      next: [`Extract ${named.said} into unpacked`],
    };
  },
);

const gzip = skill(
  [
    "(?<program>gzip|gunzip|decompress|uncompress|unzip|extract) (?<what>.+)",
    "compress (?<what>.+) (?:with|using) (?<program>gzip)",
  ],
  ({ program = "", what }, reading) => {
    const file = reading.one(what, "file");
    const packing = program.toLowerCase() === "gzip";
    if (!file || packing === file.first.path.endsWith(".gz")) return undefined;
    const result = reading.at(
      packing ? `${file.first.path}.gz` : file.first.path.slice(0, -3),
      "file",
    );
    return {
      command: `${packing ? "gzip" : "gunzip"} ${file.args}`,
      why: "`gzip` replaces a file with a compressed one that ends in `.gz`, and `gunzip` turns it back.",
      report: () => `${file.label} is now ${result.label}.`,
      changes: true,
      about: result.entries,
    };
  },
);

export const ARCHIVES: Skill[] = [unpack, gzip, pack, listArchive];
