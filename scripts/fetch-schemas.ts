// Usage: tsx scripts/fetch-schemas.ts FOLDER
import { fetchPinned, PINNED_SCHEMAS } from './schemas.js';

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Name the folder that the schemas go in.');
for (const schema of PINNED_SCHEMAS) await fetchPinned(schema, folder);
