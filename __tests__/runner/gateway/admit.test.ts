import { admitted } from '../../../runner/gateway/admit.ts';
import { openGateway } from '../../../runner/gateway/gateway.ts';
import { protocolNamed } from '../../../runner/gateway/protocols/registry.ts';

test('the header that marks Codex’s shorter form of request goes with it, and one that picks an account does not', () => {
  const lite = { 'x-openai-internal-codex-responses-lite': 'true' };
  const { request, changes } = admitted(
    {
      protocol: protocolNamed('responses'),
      route: { kind: 'generate', streams: true },
      body: { input: 'hi' },
      headers: { ...lite, 'openai-project': 'another' },
    },
    openGateway({ model: 'openai/m' }).profile,
    'all-fields',
  );
  expect([request.headers, changes.dropped]).toEqual([lite, ['header openai-project']]);
});
