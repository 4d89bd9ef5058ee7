/** Node's own list differs by release, and the host's release must not decide what an audit finds. */
const NAMES = `_http_agent _http_client _http_common _http_incoming _http_outgoing _http_server _stream_duplex
  _stream_passthrough _stream_readable _stream_transform _stream_wrap _stream_writable _tls_common
  _tls_wrap assert assert/strict async_hooks buffer child_process cluster console constants crypto dgram
  diagnostics_channel dns dns/promises domain events fs fs/promises http http2 https inspector
  inspector/promises module net os path path/posix path/win32 perf_hooks process punycode querystring
  readline readline/promises repl stream stream/consumers stream/promises stream/web string_decoder sys
  timers timers/promises tls trace_events tty url util util/types v8 vm wasi worker_threads zlib`.split(/\s+/);

const ONLY_WITH_PREFIX = ['sea', 'sqlite', 'test', 'test/reporters'];

const SPECIFIERS = new Set([...NAMES, ...[...NAMES, ...ONLY_WITH_PREFIX].map((name) => `node:${name}`)]);

/** Whether any of the releases that ports run on has this module built in. */
export function isBuiltin(specifier: string): boolean {
  return SPECIFIERS.has(specifier);
}
