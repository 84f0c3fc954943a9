// Refusals and captions while drawing.

export const draw = {};
