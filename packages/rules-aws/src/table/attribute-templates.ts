export const attributeTemplates = (_type: string): Record<string, string> => ({});
