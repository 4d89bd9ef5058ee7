const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#x27;' };
const CHARACTERS = Object.fromEntries(Object.entries(ENTITIES).map(([character, entity]) => [entity, character]));

export const escapeHtml = (text) => text.replace(/[&<>"']/g, (character) => ENTITIES[character]);
export const unescapeHtml = (text) => text.replace(/&#?\w+;/g, (entity) => CHARACTERS[entity] ?? entity);
