const XML_NAMESPACE = 'http://www.w3.org/XML/1998/namespace';

export const asciiLower = (text) => text.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
export const isText = (node) => typeof node === 'string';

function splitName(qualifiedName, isXml) {
  if (!isXml) return { name: asciiLower(qualifiedName), namespace: '' };
  const colon = qualifiedName.lastIndexOf(':');
  if (colon < 0) return { name: qualifiedName, namespace: '' };
  const prefix = qualifiedName.slice(0, colon);
  return { name: qualifiedName.slice(colon + 1), namespace: prefix === 'xml' ? XML_NAMESPACE : `urn:${prefix}` };
}

/** An element, whose `contents` are its text and its child elements. Comments are dropped. */
export class Element {
  constructor([qualifiedName, attributes, ...contents], isXml, parent = null) {
    Object.assign(this, splitName(qualifiedName, isXml));
    this.isXml = isXml;
    this.parent = parent;
    this.attributes = Object.entries(attributes).map(([key, value]) => ({ ...splitName(key, isXml), value }));
    this.contents = contents
      .filter((node) => isText(node) || Array.isArray(node))
      .map((node) => (isText(node) ? node : new Element(node, isXml, this)));
    this.children = this.contents.filter((node) => !isText(node));
  }

  get ancestors() {
    return this.parent ? [this.parent, ...this.parent.ancestors] : [];
  }

  get descendants() {
    return this.children.flatMap((child) => [child, ...child.descendants]);
  }

  get root() {
    return this.parent?.root ?? this;
  }

  /** The parent's children, including this element. */
  get siblings() {
    return this.parent?.children ?? [this];
  }

  /** The earlier siblings, nearest first. */
  get precedingSiblings() {
    return this.siblings.slice(0, this.siblings.indexOf(this)).reverse();
  }

  get followingSiblings() {
    return this.siblings.slice(this.siblings.indexOf(this) + 1);
  }

  get text() {
    return this.contents.map((node) => (isText(node) ? node : node.text)).join('');
  }

  get declaredLanguage() {
    return this.attribute('lang', this.isXml ? XML_NAMESPACE : '');
  }

  attribute(name, namespace = '') {
    return this.attributes.find((each) => each.name === name && each.namespace === namespace)?.value;
  }

  /** Gives an attribute in lower case, or the empty string if it is absent. */
  keyword(name) {
    return asciiLower(this.attribute(name) ?? '');
  }

  has(name) {
    return this.attribute(name) !== undefined;
  }

  is(...names) {
    return names.includes(this.name);
  }

  isInput(...types) {
    return this.is('input') && types.includes(this.keyword('type'));
  }
}
