import { watch } from "../../../i18n/en/watch.ts";
import { words } from "../../i18n.ts";

export const text = words("watch", watch);
