import { sheet } from "../../../i18n/en/sheet.ts";
import { words } from "../../i18n.ts";

export const text = words("sheet", sheet);
