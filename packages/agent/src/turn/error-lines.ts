/**
 * The lines of some output that one of these programs wrote about itself, such as `ls: cannot
 * access`. They show an error that the exit code hides, and leave out one that a log only quotes.
 */
export function errorLines(output: string, programs: readonly (string | undefined)[]): string[] {
  const prefixes = programs.flatMap((program) => (program ? `${program}: ` : []));
  return output.split(/[\r\n]+/).filter((line) => prefixes.some((it) => line.startsWith(it)));
}
