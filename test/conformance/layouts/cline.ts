export const cline = {};
