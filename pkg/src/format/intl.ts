/// <reference lib="es2023.intl" />
const formats = new Map<string, Intl.NumberFormat>();

/** Making a format costs far more than using one, and a game asks for the same few on every frame. */
export function numberFormat(locale: string, options: Intl.NumberFormatOptions): Intl.NumberFormat {
  const key = locale + JSON.stringify(options);
  let format = formats.get(key);
  if (!format) formats.set(key, (format = new Intl.NumberFormat(locale, { ...options, useGrouping: false })));
  return format;
}
