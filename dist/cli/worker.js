exports.serve = async (...args) => (await import('./worker.mjs')).serve(...args);
