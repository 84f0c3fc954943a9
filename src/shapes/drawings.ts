// The built-in shapes as the organic grid takes them, in the form that maze/outline.ts describes. A code stores one by
// its place here and makes its cells from this very text: add new ones at the end, and never change one.

export const DRAWINGS: Readonly<Record<string, string>> = {
  heart:
    "floor 250 120 0 0 25 -41 32 -27 80 -16 70 39 28 78 -11 70 -41 74 -61 65 -122 103 0 0 -59 -49 -59 -50 -101 -130 -16 -68 49 -113 40 -17 88 13 33 28; start 40 75; goal 250 470",
  star: "floor 250 5 0 0 73 149 0 0 165 24 0 0 -119 116 0 0 28 163 0 0 -147 -77 0 0 -147 77 0 0 28 -163 0 0 -119 -116 0 0 165 -24 0 0",
  cat: "line 3 70 310 -35 -7 -27 3; line 3 75 345 -37 3 -30 12; line 3 88 378 -36 12 -28 20; line 3 430 310 35 -7 27 3; line 3 425 345 37 3 30 12; line 3 412 378 36 12 28 20; floor 176 120 0 0 64 -10 43 2 41 8 0 0 61 -64 26 -15 9 -1 13 12 6 14 6 42 0 54 -9 59 0 0 10 48 0 42 -29 76 -158 78 -96 -16 -75 -55 -34 -125 10 -48 0 0 -9 -59 0 -54 6 -42 6 -14 13 -12 9 1 26 15 27 25; ink 94 93 3 0 47 46 -2 9 -38 30 -10 -3 -8 -41 2 -35; ink 404 93 8 5 1 10 1 10 -2 31 -2 12 -3 12 -11 5 -38 -30 -3 -7 6 -7 40 -40; ink 150 249 21 12 4 14 -2 16 -19 16 -21 -13 -2 -28; ink 346 249 21 12 4 14 -2 16 -19 16 -21 -13 -2 -28; ink 250 346 0 0 -17 -12 -9 -10 -2 -9 19 -10 29 3 7 5 -9 20; shine 7 159 266; shine 7 355 266; start 70 35; goal 250 470",
};
