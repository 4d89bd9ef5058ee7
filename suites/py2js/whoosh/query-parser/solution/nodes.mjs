export const leaf = (kind, detail) => ({ kind, detail, boost: 1, children: [] });
export const branch = (kind, children) => ({ kind, detail: '', boost: 1, children });
