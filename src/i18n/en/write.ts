// Refusals and captions while writing files.

export const write = {};
