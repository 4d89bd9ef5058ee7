export const REFINE_FLAGS = {};
