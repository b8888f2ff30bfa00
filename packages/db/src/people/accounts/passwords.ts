import { argon2, randomBytes, timingSafeEqual } from "node:crypto";
import { promisify } from "node:util";
import pLimit from "p-limit";

interface Cost {
  /** In KiB. */
  memory: number;
  passes: number;
  parallelism: number;
}

/** OWASP's setting for Argon2id. Each hash names its own cost, so this can be raised. */
const COST: Cost = { memory: 19 * 1024, passes: 2, parallelism: 1 };
const TAG_BYTES = 32;
const PHC_STRING = /^\$argon2id\$v=19\$m=(\d+),t=(\d+),p=(\d+)\$([\w+/]+)\$([\w+/]+)$/;

// Half of Node's thread pool, which files and DNS need too.
const twoAtOnce = pLimit(2);

function derive(password: string, nonce: Buffer, cost: Cost, tagLength: number): Promise<Buffer> {
  // Keyboards differ in how they spell an accented letter.
  const message = password.normalize("NFKC");
  return twoAtOnce(() => promisify(argon2)("argon2id", { ...cost, message, nonce, tagLength }));
}

/** An Argon2id hash in the PHC string format. */
export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16);
  const tag = await derive(password, salt, COST, TAG_BYTES);
  const encoded = [salt, tag].map((bytes) => bytes.toString("base64").replaceAll("=", ""));
  const cost = `m=${COST.memory},t=${COST.passes},p=${COST.parallelism}`;
  return `$argon2id$v=19$${cost}$${encoded.join("$")}`;
}

/** Takes as long with no hash as with one, so that timing does not tell which logins exist. */
export async function verifyPassword(password: string, stored: string | null): Promise<boolean> {
  const [, memory, passes, parallelism, salt, tag] = stored?.match(PHC_STRING) ?? [];
  if (!salt || !tag) return hashPassword(password).then(() => false);
  const cost = { memory: Number(memory), passes: Number(passes), parallelism: Number(parallelism) };
  const expected = Buffer.from(tag, "base64");
  const actual = await derive(password, Buffer.from(salt, "base64"), cost, expected.length);
  return timingSafeEqual(actual, expected);
}
