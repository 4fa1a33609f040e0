module.exports = require('./core.cjs').index;
