export const opencode2 = {};
