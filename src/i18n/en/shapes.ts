// Refusals while making a shape of a word, a picture or a drawing in text.

export const shapes = {};
