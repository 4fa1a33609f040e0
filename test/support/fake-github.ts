import { execFileSync } from 'node:child_process';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';

const UPLOAD_FIELDS = [
  'commit_sha',
  'ref',
  'sarif',
  'checkout_uri',
  'started_at',
  'tool_name',
  'validate',
];
const MAX_COMMENT_LENGTH = 65_536;
export const BOT = 'github-actions[bot]';
export const TOKEN = 'test-token';

const refuse = (status, message) => [status, { message }];

/** A stand-in for GitHub's API on loopback. It refuses what GitHub refuses. */
export class FakeGitHub {
  comments = [];
  uploads = [];
  requests = [];
  login = BOT;
  /** Answers to the polls for an upload; the last one repeats. */
  processing = ['pending', 'complete'];
  #faults = [];
  #nextId = 1;

  static async start(prefix = '') {
    const github = new FakeGitHub();
    github.prefix = prefix;
    github.server = createServer((request, response) => github.#serve(request, response));
    await new Promise((resolve) => github.server.listen(0, '127.0.0.1', resolve));
    github.origin = `http://127.0.0.1:${github.server.address().port}`;
    return github;
  }

  stop() {
    this.server.closeAllConnections();
    this.server.close();
  }

  /** `answer` is `[status, body, headers]`, 'drop', 'drop-after' (do it, then drop), 'reset' (inside the answer), 'hang', or a function that returns one. */
  fail(pattern, answer, times = Number.POSITIVE_INFINITY) {
    this.#faults.push({ pattern, answer, times });
  }

  count(pattern) {
    return this.requests.filter((request) => pattern.test(request)).length;
  }

  addComment(login, body) {
    const id = this.#nextId++;
    this.comments.push({
      id,
      body,
      user: { login },
      html_url: `https://github.example/o/r/pull/7#issuecomment-${id}`,
    });
    return this.comments.at(-1);
  }

  async #serve(request, response) {
    const url = new URL(request.url, this.origin);
    const body = await text(request);
    const line = `${request.method} ${url.pathname}`;
    this.requests.push(line);
    const fault = this.#faults.find(({ pattern, times }) => times > 0 && pattern.test(line));
    if (fault) fault.times--;
    const forced = typeof fault?.answer === 'function' ? fault.answer() : fault?.answer;
    if (forced === 'hang') return;
    if (forced === 'drop') return request.socket.destroy();
    if (forced === 'reset') {
      response.writeHead(200, { 'content-type': 'application/json', 'content-length': 99 });
      return response.write('{"conte', () => request.socket.destroy());
    }
    const [status, payload, headers] = Array.isArray(forced)
      ? forced
      : this.#answer(request, url, body && JSON.parse(body));
    if (forced === 'drop-after') return request.socket.destroy();
    response
      .writeHead(status, { 'content-type': 'application/json', ...headers })
      .end(JSON.stringify(payload));
  }

  #answer({ method, headers }, url, body) {
    if (headers.authorization?.split(' ')[1] !== TOKEN) return refuse(401, 'Bad credentials');
    if (url.pathname === (this.prefix ? '/api/graphql' : '/graphql'))
      return [200, { data: { viewer: { login: this.login } } }];
    const route = `${method} ${url.pathname.replace(`${this.prefix}/repos/o/r/`, '')}`;
    if (route === 'POST code-scanning/sarifs') return this.#upload(body);
    if (route.startsWith('GET code-scanning/sarifs/')) return this.#poll();
    if (route.startsWith('GET git/') || route.startsWith('GET compare/'))
      return this.#gitData(route);
    if (route === 'GET issues/7/comments') return this.#page(url);
    if (route === 'POST issues/7/comments')
      return this.#refuseComment(body) ?? [201, this.addComment(this.login, body.body)];
    const comment = this.comments.find(({ id }) => route === `PATCH issues/comments/${id}`);
    if (comment) return this.#refuseComment(body) ?? [200, Object.assign(comment, body)];
    const deleted = this.comments.findIndex(({ id }) => route === `DELETE issues/comments/${id}`);
    if (deleted >= 0) return [204, this.comments.splice(deleted, 1)];
    return refuse(404, 'Not Found');
  }

  /** Serves the objects of the repository in `this.remote`. */
  #gitData(route) {
    const [, kind, id] = /^GET (?:git\/)?(\w+)\/(.+)$/.exec(route);
    const git = (...args) => execFileSync('git', args, { cwd: this.remote, stdio: 'pipe' });
    try {
      if (!this.remote) return refuse(404, 'Not Found');
      if (kind === 'compare')
        return [
          200,
          { merge_base_commit: { sha: String(git('merge-base', ...id.split('...'))).trim() } },
        ];
      if (kind === 'blobs')
        return [
          200,
          { encoding: 'base64', content: git('cat-file', 'blob', id).toString('base64') },
        ];
      const entries = String(git('ls-tree', '-rtz', id)).matchAll(/(\d+) (\w+) (\w+)\t([^\0]+)\0/g);
      return [
        200,
        {
          truncated: false,
          tree: Array.from(entries, ([, mode, type, sha, path]) => ({ mode, type, sha, path })),
        },
      ];
    } catch {
      return refuse(404, 'Not Found');
    }
  }

  #upload(body) {
    const unknown = Object.keys(body).find((field) => !UPLOAD_FIELDS.includes(field));
    if (unknown) return refuse(422, `"${unknown}" is not a permitted key`);
    if (!/^([0-9a-f]{40}|[0-9a-f]{64})$/.test(body.commit_sha))
      return refuse(422, 'commit not found');
    if (!/^refs\/(heads|tags|pull)\/./.test(body.ref)) return refuse(422, 'malformed ref');
    if (!/^[A-Za-z0-9+/]+=*$/.test(body.sarif))
      return refuse(400, 'Could not decode sarif content');
    try {
      this.uploads.push({
        ...body,
        sarif: JSON.parse(gunzipSync(Buffer.from(body.sarif, 'base64'))),
      });
    } catch {
      return refuse(400, 'Could not decode sarif content');
    }
    this.polls = 0;
    return [202, { id: `upload-${this.uploads.length}` }];
  }

  #poll() {
    const status = this.processing[Math.min(this.polls++, this.processing.length - 1)];
    return [
      200,
      { processing_status: status, errors: status === 'failed' ? ['rejecting SARIF'] : null },
    ];
  }

  #page(url) {
    const size = Math.min(100, Number(url.searchParams.get('per_page') ?? 30));
    const page = Number(url.searchParams.get('page') ?? 1);
    url.searchParams.set('page', page + 1);
    const headers = page * size < this.comments.length ? { link: `<${url}>; rel="next"` } : {};
    return [200, this.comments.slice((page - 1) * size, page * size), headers];
  }

  #refuseComment(body) {
    if (Object.keys(body).join() !== 'body' || !body.body) return refuse(422, 'Validation Failed');
    if (body.body.length > MAX_COMMENT_LENGTH)
      return refuse(422, 'Body is too long (maximum is 65536 characters)');
  }
}
