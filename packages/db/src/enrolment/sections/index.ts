export { deleteSection, movePeople } from "./moves.ts";
export { importRoster, previewRoster } from "./roster.ts";
export { createSection, listSections, renameSection, requireSection } from "./sections.ts";
