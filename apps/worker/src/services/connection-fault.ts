const CAUSES: [code: RegExp, cause: string][] = [
  [
    /^ERR_TLS_CERT_ALTNAME_INVALID$/,
    "Its certificate is for another name or address. Use the one that it was made for.",
  ],
  [
    /^CERT_(HAS_EXPIRED|NOT_YET_VALID)$/,
    "Its certificate has expired or is not valid yet. Check this host's clock, or renew it.",
  ],
  [
    /SELF_SIGNED|^UNABLE_TO_(VERIFY|GET_ISSUER)|^CERT_SIGNATURE_FAILURE$/,
    "Its certificate is not from the authority (CA) that this worker trusts. Get this host's settings again with `shellyard workers env`.",
  ],
  [/^SSL_NOT_SUPPORTED$|^ERR_SSL_/, "It does not offer TLS on that port."],
  [/^(ENOTFOUND|EAI_AGAIN)$/, "No host has that name. Check the address, and this host's DNS."],
  [
    /^(ECONNREFUSED|EHOSTUNREACH|ENETUNREACH|ETIMEDOUT|CONNECT_TIMEOUT)$|timed out/,
    "It cannot be reached. Check the address, that it runs, and that no firewall is in the way.",
  ],
  [/^28P01$|^WRONGPASS|^NOAUTH/, "It refused the password."],
];

/** Says why a connection to `url` failed, without the URL's password. */
export function connectionFault(server: "Postgres" | "Redis", url: string, error: unknown): Error {
  const { code, message }: { code?: string; message?: string } = Object(innermost(error));
  const cause = CAUSES.find(([pattern]) => pattern.test(code ?? message ?? ""))?.[1];
  // After a semicolon, Node advises a flag that would not help.
  const detail = message?.split(";")[0]?.trim() || code;
  const said = `${server} at ${new URL(url).host} cannot be used (${detail}).`;
  return new Error(cause ? `${said} ${cause}` : said);
}

function innermost(error: unknown): unknown {
  // A name with several addresses fails with one error for each.
  if (error instanceof AggregateError) return innermost(error.errors[0]);
  return error instanceof Error && error.cause ? innermost(error.cause) : error;
}
