/** The values of an exercise's variables and keys, by name. */
export type Values = ReadonlyMap<string, string>;

/** Stands for the student's submitted command in a `rerun` check. */
export const ANSWER = "answer";

const PLACEHOLDER = /\{\{ *([a-z][a-z0-9_]*) *\}\}/g;

export function placeholdersIn(text: string): { name: string; offset: number }[] {
  return [...text.matchAll(PLACEHOLDER)].map(({ 1: name = "", index }) => ({
    name,
    offset: index,
  }));
}

/** Replaces each `{{name}}` that has a value, once: a value is never read as a template. */
export function render(
  template: string,
  values: Values,
  quote: (value: string) => string = (value) => value,
): string {
  return template.replace(PLACEHOLDER, (whole, name: string) => {
    const value = values.get(name);
    return value === undefined ? whole : quote(value);
  });
}

/** For text that a student reads, in which `{{"{{"}}` stands for the two braces themselves. */
export function renderShown(template: string, values: Values): string {
  return template
    .split(/\{\{ *"\{\{" *\}\}/)
    .map((part) => render(part, values))
    .join("{{");
}

/** In a regular expression a value stands for itself, whatever characters it holds. */
export function renderPattern(template: string, values: Values, flags = ""): RegExp {
  const source = render(template, values, (value) => RegExp.escape(value));
  return new RegExp(source, flags);
}

/** Whether a script has `$name` or `${name}` in it. */
export function readsVariable(script: string, name: string): boolean {
  return new RegExp(`\\$\\{?${name}\\b`).test(script);
}
