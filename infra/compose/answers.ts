// A health check for an image without curl: exits 0 if the URL given answers with success.
import { argv, exit } from "node:process";

const response = await fetch(String(argv[2])).catch(() => undefined);
exit(response?.ok ? 0 : 1);
