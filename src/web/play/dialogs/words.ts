import { dialogs } from "../../../i18n/en/dialogs.ts";
import { words } from "../../i18n.ts";
import { sectionsOf } from "../words.ts";

export const section = sectionsOf(words("dialogs", dialogs));
