// Exits 0 if a container engine is running already, so that setup installs none.
import { findRunningEngine } from '../dist/images/engine/find.js';
import { defaultHome } from '../dist/images/host/home.js';

process.exitCode = Array.isArray(await findRunningEngine(defaultHome())) ? 1 : 0;
