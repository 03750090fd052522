import { refusal } from "../error.js";

const formats = new Map<string, Intl.NumberFormat>();

/** Making a format costs far more than using one, and a game asks for the same few on every frame. */
export function numberFormat(locale: string, options: Intl.NumberFormatOptions): Intl.NumberFormat {
  const key = locale + JSON.stringify(options);
  let format = formats.get(key);
  try {
    if (!format) formats.set(key, (format = new Intl.NumberFormat(locale, { ...options, useGrouping: false })));
  } catch (cause) {
    throw refusal("INVALID_VALUE", "locale", 'must be a language tag such as "en-GB"', cause);
  }
  return format;
}
