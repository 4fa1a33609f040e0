// The files that become part of Claude Code's system prompt: an output style, and an agent.
import { posix } from 'node:path';
import * as v from 'valibot';
import type { FileSource } from '../../repository/tree.js';
import { bodyOf, type Fields } from '../loading/front-matter.js';
import type { Loader } from '../loading/loader.js';
import { fieldsOf } from './fields.js';
import { inFrontMatter, inSystemPrompt } from './messages.js';

interface Definition {
  source: FileSource;
  fields: Fields;
}

/** The files in this folder of each `.claude`, the nearest last. */
function definitionsIn(loader: Loader, folder: string): (Definition & { path: string })[] {
  return loader.chain
    .flatMap((parent) => loader.paths(posix.join(parent, '.claude', folder), '**/*.md'))
    .flatMap((path) => {
      const source = loader.fileIfText(path);
      return source ? [{ path, source, fields: fieldsOf(source) ?? {} }] : [];
    });
}

/** An agent needs a name and a description in its front matter. */
export function agentsByName(loader: Loader): Map<string, Definition> {
  const valid = definitionsIn(loader, 'agents').filter(
    ({ fields }) => fields.name && fields.description,
  );
  return new Map(valid.map((agent) => [String(agent.fields.name), agent]));
}

/** Comments are sent with the rest. */
export function pinBody(loader: Loader, source: FileSource, key: string): void {
  const body = bodyOf(source);
  loader.pin(source, inSystemPrompt({ file: source.file, key }), [body]);
  loader.skip({ source, start: 0, end: body.start }, inFrontMatter);
}

export function loadSystemPrompt(loader: Loader, configs: string[]): void {
  const styleName = loader.settings.get(configs, 'outputStyle', v.string());
  const style = (styleName ? definitionsIn(loader, 'output-styles') : []).findLast(
    ({ path, fields }) => (fields.name ?? posix.basename(path, '.md')) === styleName,
  );
  if (style) pinBody(loader, style.source, 'outputStyle');

  const agentName = loader.settings.get(configs, 'agent', v.string());
  const agent = agentName ? agentsByName(loader).get(agentName) : undefined;
  if (agent) pinBody(loader, agent.source, 'agent');
}
