const ALIASES = { DOTGLOB: 'DOTMATCH', EXTGLOB: 'EXTMATCH' };

export function parseFlags(text) {
  return new Set(text.split(' ').map((name) => ALIASES[name] ?? name));
}

/** Resolves how the flags interact, giving the settings for parsing and matching. */
export function resolveSettings(flags, { isPath = false, allowWindows = false } = {}) {
  const windows = allowWindows && flags.has('FORCEWIN') && !flags.has('FORCEUNIX') && !flags.has('REALPATH');
  const exclusionMark = flags.has('MINUSNEGATE') ? '-' : '!';
  return {
    isPath,
    windows,
    ignoreCase: !flags.has('CASE') && (windows || flags.has('IGNORECASE')),
    rawChars: flags.has('RAWCHARS'),
    braces: flags.has('BRACE'),
    split: flags.has('SPLIT'),
    tilde: flags.has('GLOBTILDE'),
    exclusionMark: flags.has('NEGATE') ? exclusionMark : null,
    negateAll: flags.has('NEGATEALL'),
    patternLists: flags.has('EXTMATCH'),
    matchHidden: flags.has('DOTMATCH'),
    globstar: flags.has('GLOBSTAR') || flags.has('GLOBSTARLONG'),
    longGlobstar: flags.has('GLOBSTARLONG'),
    follow: flags.has('FOLLOW'),
    matchBase: flags.has('MATCHBASE'),
    noFolders: flags.has('NODIR'),
    noDotFolders: flags.has('NODOTDIR'),
    scanDotFolders: flags.has('SCANDOTDIR'),
    markFolders: flags.has('MARK'),
    keepRepeats: flags.has('NOUNIQUE'),
  };
}
