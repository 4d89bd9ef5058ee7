import { aptInstall, COPY_NODE, DEBIAN, EMPTY, NODE_PATH, type Recipe } from '../../images/recipes/recipe.ts';

const NODE_VERSION = [NODE_PATH, '--version'];
const RUSTC_VERSION = ['rustc', '--version'];

/** The base comes with Perl. Without it no package can be installed, so this goes last. */
const REMOVE_PERL = 'rm -rf /usr/bin/perl* /usr/lib/*/perl* /usr/lib/*/libperl* /usr/share/perl*';

/** rustc links through the gcc driver. Without these, gcc can link but not compile or assemble. */
const REMOVE_C_COMPILER =
  'rm -f /usr/libexec/gcc/*/*/cc1* /usr/libexec/gcc/*/*/lto1 /usr/bin/as /usr/bin/*-linux-gnu-as /usr/bin/*lto-dump*';

export const EVERYDAY_TOOLS: Recipe = {
  name: 'tools',
  from: DEBIAN,
  script: [
    aptInstall(['bc', 'file', 'jq', 'less', 'patch', 'procps', 'tree', 'xxd', 'libatomic1', 'libstdc++6']),
    'useradd --uid 1000 --no-create-home --home-dir /tmp --shell /bin/bash agent',
  ].join('\n'),
};

export const JAVASCRIPT_WORKSPACE: Recipe = {
  name: 'workspace-javascript',
  from: EVERYDAY_TOOLS,
  copy: [COPY_NODE],
  script: REMOVE_PERL,
  toolchain: NODE_VERSION,
};

export const RUST_BUILD: Recipe = {
  name: 'build-rust',
  from: EVERYDAY_TOOLS,
  script: [aptInstall(['rustc', 'cargo']), REMOVE_C_COMPILER, REMOVE_PERL].join('\n'),
  toolchain: RUSTC_VERSION,
};

/** The same files as the build image, so that what compiles for the agent compiles for the judge. */
export const RUST_WORKSPACE: Recipe = { name: 'workspace-rust', from: RUST_BUILD, toolchain: RUSTC_VERSION };

/** The dynamic loader and a few shared libraries, gathered under `/runtime`. */
function runtime(name: string, libraries: string[]): Recipe {
  return {
    name,
    from: EVERYDAY_TOOLS,
    script: [
      'mkdir -p /runtime/usr/local/bin /runtime/tmp',
      `for library in ${libraries.join(' ')}; do cp -L --parents /lib/*-linux-gnu/$library /runtime; done`,
      `cp -L --parents "$(ldd /bin/sh | grep -o '/[^ ]*/ld-linux[^ ]*')" /runtime`,
    ].join('\n'),
  };
}

const C_LIBRARIES = ['libc.so.6', 'libm.so.6', 'libdl.so.2', 'libpthread.so.0', 'librt.so.1', 'libgcc_s.so.1'];

export const JAVASCRIPT_JUDGE: Recipe = {
  name: 'judge-javascript',
  from: EMPTY,
  copy: [
    {
      from: runtime('runtime-node', [...C_LIBRARIES, 'libstdc++.so.6', 'libatomic.so.1']),
      path: '/runtime/.',
      into: '/',
    },
    COPY_NODE,
  ],
  toolchain: NODE_VERSION,
};

export const RUST_JUDGE: Recipe = {
  name: 'judge-rust',
  from: EMPTY,
  copy: [{ from: runtime('runtime-rust', C_LIBRARIES), path: '/runtime/.', into: '/' }],
};
