import { NamePattern, isDotFolder } from './name-pattern.mjs';
import { tokenize } from './syntax.mjs';

const DRIVE = /^(?:\/\/(?:[?.]\/unc\/)?[^/]+\/[^/]+|[a-z]:)(?=\/|$)/i;

class Globstar {
  constructor(followsLinks, settings) {
    this.followsLinks = followsLinks;
    this.matchHidden = settings.matchHidden;
  }

  matches(name) {
    return !isDotFolder(name) && (this.matchHidden || !name.startsWith('.'));
  }
}

export function isGlobstar(segment) {
  return segment instanceof Globstar;
}

function toSegment(tokens, settings) {
  if (settings.globstar && tokens.every((token) => token.type === 'star')) {
    if (tokens.length === 2) return new Globstar(settings.follow && !settings.longGlobstar, settings);
    if (tokens.length === 3 && settings.longGlobstar) return new Globstar(true, settings);
  }
  return new NamePattern(tokens, settings);
}

function mergeGlobstars(segments) {
  const merged = [];
  for (const segment of segments) {
    const previous = merged.at(-1);
    if (isGlobstar(segment) && isGlobstar(previous)) previous.followsLinks ||= segment.followsLinks;
    else merged.push(segment);
  }
  return merged;
}

function separateDrive(text) {
  const slashed = text.replace(/\\(.)/gs, (escape, char) => (char === '\\' || char === '/' ? '/' : escape));
  const drive = DRIVE.exec(slashed)?.[0] ?? '';
  return [drive.replaceAll('\\', '').toLowerCase(), slashed.slice(drive.length)];
}

/** A pattern for a path. The root of an absolute path counts as an empty first segment. */
export class PathPattern {
  constructor(text, settings) {
    const [drive, rest] = settings.windows ? separateDrive(text) : ['', text];
    const groups = [[]];
    for (const token of tokenize(rest, settings)) {
      if (token.char === '/') groups.push([]);
      else groups.at(-1).push(token);
    }
    const hasSeparator = groups.length > 1;
    const startsAtRoot = hasSeparator && groups[0].length === 0;
    const segments = groups.filter((tokens) => tokens.length > 0).map((tokens) => toSegment(tokens, settings));
    if (startsAtRoot) {
      if (!settings.dropsRoot) segments.unshift(new NamePattern([], settings));
    } else if (rest && (settings.anyDepth || (settings.matchBase && !hasSeparator))) {
      segments.unshift(new Globstar(settings.follow, settings));
    }
    this.drive = drive;
    this.segments = mergeGlobstars(segments);
    this.needsFolder = hasSeparator && groups.at(-1).length === 0;
  }

  /** Tests a path. If a tree is given, its links stop globstars that do not follow them. */
  matches(path, tree) {
    const { drive, segments } = this;
    if (!path.toLowerCase().startsWith(drive)) return false;
    const rest = path.slice(drive.length);
    const isFolder = rest.endsWith('/');
    if (this.needsFolder && !isFolder) return false;
    const names = rest.split('/').filter(Boolean);
    if (rest.startsWith('/')) names.unshift('');

    const isBlockingLink = (index) =>
      index < names.length - 1 && tree?.find(names.slice(0, index + 1).join('/'))?.isLink;
    const matchesFrom = (position, index) => {
      const segment = segments[position];
      if (!segment) return index === names.length;
      const acceptsName = index < names.length && segment.matches(names[index]);
      if (!isGlobstar(segment)) return acceptsName && matchesFrom(position + 1, index + 1);
      if (index === names.length) return isFolder && position === segments.length - 1;
      if (matchesFrom(position + 1, index)) return true;
      if (!acceptsName || (!segment.followsLinks && isBlockingLink(index))) return false;
      return index === names.length - 1 ? position === segments.length - 1 : matchesFrom(position, index + 1);
    };
    return matchesFrom(0, 0);
  }
}
