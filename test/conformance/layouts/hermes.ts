export const hermes = {};
