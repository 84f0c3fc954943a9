// The studio.

export const studio = {};
