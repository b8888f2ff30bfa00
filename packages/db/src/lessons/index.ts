export * from "./answers.ts";
export * from "./progress.ts";
export { chooseOrigin, earlierWorkspace, recordOrigin, referenceUseOf } from "./projects.ts";
