// Starts the student's page on a site with no room.

import { onItsOwn, Page } from "./lesson_page";

new Page(onItsOwn).begin();
