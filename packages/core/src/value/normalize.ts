const MAY_COMPOSE = /[\u0300-\uffff]/;

/** Text in Unicode's composed form (NFC), which every string of the language has. */
export const normalize = (text: string): string => (MAY_COMPOSE.test(text) ? text.normalize("NFC") : text);
