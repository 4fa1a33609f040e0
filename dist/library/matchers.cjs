module.exports = require('./core.cjs').matchers;
