// All of fontkit but its reader of WOFF2, which is nearly half of it, and unpacks a dictionary as soon as it is loaded.

import { create, registerFormat, registerShaper } from "fontkit/core";
import { DFont } from "fontkit/formats/DFont";
import { TrueTypeCollection } from "fontkit/formats/TrueTypeCollection";
import { TTFFont } from "fontkit/formats/TTFFont";
import { WOFFFont } from "fontkit/formats/WOFFFont";
import { ArabicShaper } from "fontkit/shapers/ArabicShaper";
import { HangulShaper } from "fontkit/shapers/HangulShaper";
import { HebrewShaper } from "fontkit/shapers/HebrewShaper";
import { IndicShaper } from "fontkit/shapers/IndicShaper";
import { MyanmarShaper } from "fontkit/shapers/MyanmarShaper";
import { ThaiShaper } from "fontkit/shapers/ThaiShaper";
import { UniversalShaper } from "fontkit/shapers/UniversalShaper";

const SHAPERS = [UniversalShaper, ArabicShaper, IndicShaper, HangulShaper, HebrewShaper, MyanmarShaper, ThaiShaper];

export function assembleFontkit(): typeof create {
  for (const format of [TTFFont, WOFFFont, TrueTypeCollection, DFont]) registerFormat(format);
  for (const shaper of SHAPERS) registerShaper(shaper);
  return create;
}
