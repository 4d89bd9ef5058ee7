/** An entry of an in-memory file tree. Files have no children, and links share those of their target. */
export class Entry {
  constructor(parent, children, isLink = false) {
    this.parent = parent;
    this.children = children;
    this.isLink = isLink;
  }

  child(name) {
    if (!this.children) return undefined;
    if (name === '' || name === '.') return this;
    return name === '..' ? this.parent : this.children.get(name);
  }

  find(path) {
    return path.startsWith('/') ? undefined : path.split('/').reduce((entry, name) => entry?.child(name), this);
  }

  ensureFolder(name) {
    if (!this.child(name)) this.children.set(name, new Entry(this, new Map()));
    return this.child(name);
  }
}

export function buildTree(descriptions) {
  const root = new Entry(new Entry(undefined, new Map()), new Map());
  for (const description of descriptions) {
    const [path, target] = description.split(' -> ');
    const folders = path.split('/');
    const name = folders.pop();
    const parent = folders.reduce((entry, folder) => entry.ensureFolder(folder), root);
    if (target) parent.children.set(name, new Entry(parent, parent.ensureFolder(target).children, true));
    else if (name) parent.children.set(name, new Entry(parent, null));
  }
  return root;
}
