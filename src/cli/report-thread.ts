// A thread that analyzes parts of a large batch. See threads.ts.

import { reportOnBlock } from "./report.ts";
import { serve } from "./threads.ts";
import { chooseLanguage } from "./voice.ts";

void chooseLanguage().then(() => serve(reportOnBlock));
