/** The address of a real service, which `npm test` starts and names in the environment. */
export function service(name: "DATABASE_URL" | "REDIS_URL"): string {
  const url = process.env[name];
  if (!url) throw new Error(`${name} is not set. Run the tests with \`npm test\`.`);
  return url;
}
