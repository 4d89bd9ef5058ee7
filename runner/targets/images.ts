import { aptInstall, type Copy, DEBIAN, type Recipe } from '../../images/recipes/recipe.ts';

/** The base comes with Perl. No package can be installed without it, so this line must be an image's last. */
export const REMOVE_PERL = 'rm -rf /usr/bin/perl* /usr/lib/*/perl* /usr/lib/*/libperl* /usr/share/perl*';

export const EVERYDAY_TOOLS: Recipe = {
  name: 'tools',
  from: DEBIAN,
  script: [
    aptInstall(['bc', 'file', 'jq', 'less', 'patch', 'procps', 'tree', 'xxd', 'libatomic1', 'libstdc++6']),
    'useradd --uid 1000 --no-create-home --home-dir /tmp --shell /bin/bash agent',
  ].join('\n'),
};

const C_LIBRARIES = ['libc.so.6', 'libm.so.6', 'libdl.so.2', 'libpthread.so.0', 'librt.so.1', 'libgcc_s.so.1'];

/** What a judge's image copies to run a dynamically linked program: the loader, the C libraries and these others. */
export function sharedLibraries(name: string, others: string[] = []): Copy {
  const script = [
    'mkdir -p /runtime/usr/local/bin /runtime/tmp',
    `for library in ${[...C_LIBRARIES, ...others].join(' ')}; do cp -L --parents /lib/*-linux-gnu/$library /runtime; done`,
    `cp -L --parents "$(ldd /bin/sh | grep -o '/[^ ]*/ld-linux[^ ]*')" /runtime`,
  ].join('\n');
  return { from: { name, from: EVERYDAY_TOOLS, script }, path: '/runtime/.', into: '/' };
}
