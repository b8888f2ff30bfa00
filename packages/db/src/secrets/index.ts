export { resealKeys, type SealedUse } from "./resealing.ts";
export { openKey, sealKey } from "./sealing.ts";
