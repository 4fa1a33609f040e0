/** The version in package.json. A test keeps the two equal. */
export const VERSION = '0.1.0';
