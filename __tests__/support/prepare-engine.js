import { Machine } from '../../dist/images/machine.js';

/** Finds or starts the engine once, and names it, so that a test with a home of its own shares its images. */
export default async function prepareEngine() {
  process.env.PORTJUDGE_BASE ??= 'bootstrap';
  process.env.DOCKER_HOST = await Machine.use({}, async (machine) => machine.engine.host);
}
