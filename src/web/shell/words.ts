import { shell } from "../../i18n/en/shell.ts";
import { words } from "../i18n.ts";

export const text = words("shell", shell);
