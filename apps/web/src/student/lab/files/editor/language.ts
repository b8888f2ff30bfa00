import type { StreamParser } from "@codemirror/language";
import { c } from "@codemirror/legacy-modes/mode/clike";
import { css } from "@codemirror/legacy-modes/mode/css";
import { diff } from "@codemirror/legacy-modes/mode/diff";
import { javascript, json } from "@codemirror/legacy-modes/mode/javascript";
import { properties } from "@codemirror/legacy-modes/mode/properties";
import { python } from "@codemirror/legacy-modes/mode/python";
import { shell } from "@codemirror/legacy-modes/mode/shell";
import { html } from "@codemirror/legacy-modes/mode/xml";
import { yaml } from "@codemirror/legacy-modes/mode/yaml";

const LANGUAGES: { parser: StreamParser<unknown>; name: RegExp; firstLine?: RegExp }[] = [
  {
    parser: shell,
    name: /\.((ba)?sh|bashrc|bash_\w+|profile|mk)$|^[Mm]akefile$/,
    firstLine: /^#!.*\b(ba|da)?sh\b/,
  },
  { parser: python, name: /\.py$/, firstLine: /^#!.*\bpython/ },
  { parser: c, name: /\.[ch]$/ },
  { parser: javascript, name: /\.m?js$/ },
  { parser: json, name: /\.json$/ },
  { parser: yaml, name: /\.ya?ml$/ },
  { parser: html, name: /\.(html?|xml|svg)$/ },
  { parser: css, name: /\.css$/ },
  { parser: diff, name: /\.(diff|patch)$/ },
  { parser: properties, name: /\.(ini|conf|cfg|toml|gitconfig)$/ },
];

/** The syntax of a file, by its `#!` line or else by its name. */
export function languageOf(name: string, firstLine: string): StreamParser<unknown> | undefined {
  const byProgram = LANGUAGES.find((language) => language.firstLine?.test(firstLine));
  return (byProgram ?? LANGUAGES.find((language) => language.name.test(name)))?.parser;
}
