import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { createMessageConnection } from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { ROOT, write } from './repository.js';

export const FULL_CLIENT = {
  workspace: {
    workspaceEdit: { documentChanges: true, resourceOperations: ['create', 'rename'] },
    workspaceFolders: true,
    didChangeWatchedFiles: { dynamicRegistration: true },
    inlayHint: { refreshSupport: true },
  },
  textDocument: { codeAction: { resolveSupport: { properties: ['edit'] } } },
};

const WHOLE = { start: { line: 0, character: 0 }, end: { line: 1e6, character: 0 } };

/** An editor that speaks the real protocol to the built `lsp`. Paths are relative to its first folder. */
export async function startEditor(
  folders,
  { capabilities = FULL_CLIENT, node = [], env = {}, spell = (uri) => uri } = {},
) {
  const child = spawn(process.execPath, [...node, join(ROOT, 'dist/cli/index.js'), 'lsp'], {
    env: { PATH: process.env.PATH, ...env },
  });
  const connection = createMessageConnection(child.stdout, child.stdin);
  const uriOf = (path) => spell(pathToFileURL(join(folders[0], path)).href);
  const pathOf = (uri) => relative(folders[0], fileURLToPath(uri));
  const [documents, published, statuses, messages] = [new Map(), new Map(), new Map(), []];
  const events = new EventEmitter();

  connection.onRequest(() => null);
  connection.onNotification('window/showMessage', ({ message }) => messages.push(message));
  connection.onNotification('compactionGuard/status', (status) =>
    statuses.set(pathOf(status.uri), status),
  );
  connection.onNotification('textDocument/publishDiagnostics', (params) => {
    published.set(pathOf(params.uri), params);
    events.emit('published', params);
  });
  connection.listen();
  const workspaceFolders = folders.map((name) => ({ name, uri: pathToFileURL(name).href }));
  await connection.sendRequest('initialize', { processId: null, capabilities, workspaceFolders });
  await connection.sendNotification('initialized', {});

  const notify = (method, params) => connection.sendNotification(method, params);
  const ask = (method, path, params) =>
    connection.sendRequest(method, { textDocument: { uri: uriOf(path) }, ...params });
  const textOf = (path) => documents.get(path).getText();
  const saved = (path) =>
    existsSync(join(folders[0], path))
      ? readFileSync(join(folders[0], path), 'utf8').replace(/^\ufeff/, '')
      : '';

  /** The diagnostics of a file's newest text, once they pass `isReady`. */
  async function diagnostics(path, isReady = (_all) => true) {
    const isCurrent = (params) =>
      params && params.version === documents.get(path)?.version && isReady(params.diagnostics);
    while (!isCurrent(published.get(path))) await once(events, 'published');
    return published.get(path).diagnostics;
  }

  function open(path, text = saved(path)) {
    const textDocument = { uri: uriOf(path), languageId: 'markdown', version: 1, text };
    documents.set(path, TextDocument.create(textDocument.uri, 'markdown', 1, text));
    return notify('textDocument/didOpen', { textDocument });
  }

  function rangeOf(path, text) {
    const [document, start] = [documents.get(path), textOf(path).indexOf(text)];
    if (start < 0) throw new Error(`${path} does not have ${text}`);
    return { start: document.positionAt(start), end: document.positionAt(start + text.length) };
  }

  function change(path, range, text) {
    const document = documents.get(path);
    const [version, contentChanges] = [document.version + 1, [{ range, text }]];
    TextDocument.update(document, contentChanges, version);
    return notify('textDocument/didChange', {
      textDocument: { uri: uriOf(path), version },
      contentChanges,
    });
  }

  const actions = (path, text) =>
    ask('textDocument/codeAction', path, {
      range: rangeOf(path, text),
      context: { diagnostics: [] },
    });

  /** Applies a quick fix to buffers only, as an editor does, and returns its edit. */
  async function fix(path, text, title) {
    const action = (await actions(path, text)).find((one) => one.title.includes(title));
    const { edit } = action.edit
      ? action
      : await connection.sendRequest('codeAction/resolve', action);
    const plain = Object.entries(edit?.changes ?? {}).map(([uri, edits]) => ({
      textDocument: { uri },
      edits,
    }));
    for (const { textDocument, edits } of edit?.documentChanges ?? plain) {
      const target = textDocument && pathOf(textDocument.uri);
      if (target && !documents.has(target)) await open(target);
      for (const { range, newText } of edits ?? []) await change(target, range, newText);
    }
    return edit;
  }

  return {
    ...{ child, connection, events, messages, published, uriOf, textOf, rangeOf },
    ...{ notify, open, change, diagnostics, actions, fix },
    replace: (path, old, text) => change(path, rangeOf(path, old), text),
    close(path) {
      documents.delete(path);
      return notify('textDocument/didClose', { textDocument: { uri: uriOf(path) } });
    },
    report: () => connection.sendRequest('compactionGuard/report', { uri: uriOf('.') }),
    /** Writes each open document to disk. */
    async saveAll() {
      for (const path of documents.keys()) {
        write(folders[0], { [path]: textOf(path) });
        await notify('textDocument/didSave', { textDocument: { uri: uriOf(path) } });
      }
    },
    hints: (path) => ask('textDocument/inlayHint', path, { range: WHOLE }),
    at: (method, path, text) =>
      ask(`textDocument/${method}`, path, { position: rangeOf(path, text).start }),
    async status(path) {
      await diagnostics(path);
      // The status follows the diagnostics, and any answer follows both.
      await ask('textDocument/inlayHint', path, { range: WHOLE });
      return statuses.get(path);
    },
    async stop() {
      const exit = once(child, 'exit');
      await connection.sendRequest('shutdown');
      await notify('exit');
      const [code] = await exit;
      connection.dispose();
      return code;
    },
  };
}
