// Printed pages and books.

export const print = {};
