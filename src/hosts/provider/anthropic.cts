// The client's ES module imports parts of itself on demand, and the bundler makes a file of each.
// Its CommonJS stays in one.
import sdk = require('@anthropic-ai/sdk');

export = sdk;
