// Refusals and questions while reading text and data.

export const read = {};
