import { aptInstall, EMPTY, type Recipe } from '../../../images/recipes/recipe.ts';
import { filesOf } from '../../../specs/files/folder.ts';
import { EVERYDAY_TOOLS, REMOVE_PERL } from '../images.ts';

const GO_VERSION = ['go', 'version'];

/** This stands before Debian's `go` on the path, so that an agent's builds and the judge's have the same settings. */
const GO_COMMAND = `#!/bin/sh
# The judge builds with these settings too. The first one makes Go use the standard library that the image holds compiled.
export GODEBUG=installgoroot=all CGO_ENABLED=0 GOTOOLCHAIN=local GOPROXY=off GOWORK=off GOFLAGS='-buildvcs=false -pgo=off'
exec /usr/bin/go "$@"
`;

/** Go's build cache must be writable, so the standard library is installed beside its sources, where it need not be. */
export const GO_BUILD: Recipe = {
  name: 'build-go',
  from: { name: 'toolchain-go', from: EVERYDAY_TOOLS, script: aptInstall(['golang-go']) },
  files: filesOf({ go: GO_COMMAND }),
  script: [
    'install go /usr/local/bin/go',
    'GOCACHE=/tmp/go-cache /usr/local/bin/go install std',
    'rm -rf /tmp/go-cache /root/.config/go',
    REMOVE_PERL,
  ].join('\n'),
  toolchain: GO_VERSION,
};

export const GO_WORKSPACE: Recipe = { name: 'workspace-go', from: GO_BUILD, toolchain: GO_VERSION };

/** Without cgo a Go program is linked statically, so its judge needs no file at all. */
export const GO_JUDGE: Recipe = { name: 'judge-go', from: EMPTY };
