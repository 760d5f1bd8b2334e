// What a page of the book runs once it has been parsed.

import { setUpDrills } from "./scripts/drills.js";
import { setUpSlides } from "./scripts/present.js";
import { setUpProgress } from "./scripts/progress-marks.js";
import {
  setUpCopying,
  setUpFolds,
  setUpMenu,
  setUpMotion,
  setUpSidebar,
} from "./scripts/reading.js";
import { setUpSearch } from "./scripts/search.js";
import { setUpWatching } from "./scripts/watch-buttons.js";
import { setUpWays } from "./scripts/ways.js";
import { setUpWorkFile } from "./scripts/work-file-form.js";

setUpWays();
setUpMenu();
setUpCopying();
setUpMotion();
setUpFolds();
setUpSidebar();
setUpDrills();
setUpWatching();
setUpProgress();
setUpWorkFile();
setUpSlides();
setUpSearch();
