/** What an event's page takes from the director's pages. `event/director-pages.js` fetches this. */

export { teacherPage } from "../lesson/teacher/page.js";
export { boardPage as lessonBoardPage } from "../lesson/teacher/results.js";
export { openAdjustment } from "./adjustment.js";
export { callBar, callNews } from "./calls.js";
export { openHandicaps } from "./handicaps.js";
export { rulingsPanel } from "./rulings.js";
export { directorScreen } from "./screen.js";
export { followVisit, visitPage } from "./table-visit.js";
