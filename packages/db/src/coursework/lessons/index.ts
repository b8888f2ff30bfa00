export * from "./answers.ts";
export { isNewcomer } from "./newcomer.ts";
export * from "./progress.ts";
export { chooseOrigin, earlierWorkspace, recordOrigin, referenceUseOf } from "./projects.ts";
export * from "./reference-terms.ts";
