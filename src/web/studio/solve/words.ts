import { solving } from "../../../i18n/en/solving.ts";
import { words } from "../../i18n.ts";

export const text = words("solving", solving);
