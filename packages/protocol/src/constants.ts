// Apart from the schemas, so that the pages can use these without loading zod.

/** The student's home directory, and the only place where the tutor may work. */
export const WORKSPACE = "/home/student/workspace";

/** WebSocket close codes. After any other code, a terminal client should connect again. */
export const TERMINAL_CLOSED = { suspended: 4001, ended: 4002, forbidden: 4003 } as const;

export const MIN_PASSWORD_CHARS = 10;
