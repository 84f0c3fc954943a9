import type { DesignName } from "../../options/print.ts";
import type { Edition } from "../edition.ts";
import { ELEGANT } from "./elegant.ts";
import { STORY } from "./story.ts";
import { WORKSHEET } from "./worksheet.ts";

export const EDITIONS: Readonly<Record<DesignName, Edition>> = { worksheet: WORKSHEET, story: STORY, elegant: ELEGANT };
