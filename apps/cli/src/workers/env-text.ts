/** A `.env` as Compose reads it. Settings without a value are left out. */
export function envFile(comments: string[], settings: Record<string, string | undefined>): string {
  const lines = Object.entries(settings).flatMap(([name, value]) =>
    value ? `${name}=${quote(value)}` : [],
  );
  return [...comments.map((comment) => `# ${comment}`), ...lines].join("\n");
}

function quote(value: string): string {
  if (/^[\w.:/+=@-]+$/.test(value)) return value;
  return `"${value.replace(/["\\$]/g, "\\$&").replaceAll("\n", "\\n")}"`;
}
