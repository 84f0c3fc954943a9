// Refusals while reading a picture.

export const picture = {};
