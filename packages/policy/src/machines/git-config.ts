/** A setting as `git config --list` prints it, such as `remote.origin.url`, and its value. */
export type GitSetting = readonly [key: string, value: string];

const SECTION = /^\s*\[\s*([\w.-]+)(?:\s+"((?:[^"\\]|\\.)*)")?\s*\]/;

export function parseGitConfig(text: string): GitSetting[] {
  let section = "";
  return text
    .replace(/\\\r?\n/g, "")
    .split("\n")
    .flatMap((line) => {
      const [header = "", name, subsection] = SECTION.exec(line) ?? [];
      if (name) section = [name.toLowerCase(), subsection].filter(Boolean).join(".");
      const [, key, value = ""] =
        /^\s*([\w-]+)\s*=((?:"[^"]*"|[^"#;])*)/.exec(line.slice(header.length)) ?? [];
      return key ? [gitSetting(`${section}.${key}`, value.trim().replaceAll('"', ""))] : [];
    });
}

/** Only the middle part of a key, the subsection, is case-sensitive. */
export function gitSetting(key: string, value: string): GitSetting {
  return [key.replace(/^[^.]*|[^.]*$/g, (part) => part.toLowerCase()), value];
}
