export const copilotCli = {};
