// The browser's storage: the game in play, and the games that were set aside to make room for it.
const CURRENT = "glimmerdeep";
const ASIDE = "glimmerdeep aside ";

export const readCurrent = (): string | null => localStorage.getItem(CURRENT);
export const writeCurrent = (text: string): void => localStorage.setItem(CURRENT, text);

export interface SetAside {
  key: string;
  when: Date;
  text: string;
}

export function setAside(text: string): void {
  let time = Date.now();
  while (localStorage.getItem(ASIDE + time) !== null) time++;
  localStorage.setItem(ASIDE + time, text);
}

/** Newest first. */
export function listSetAside(): SetAside[] {
  return Object.entries<string>(localStorage)
    .filter(([key]) => key.startsWith(ASIDE))
    .map(([key, text]) => ({ key, text, when: new Date(Number(key.slice(ASIDE.length))) }))
    .sort((a, b) => b.when.getTime() - a.when.getTime());
}

export const forget = ({ key }: SetAside): void => localStorage.removeItem(key);

/** Resolves once this is the only tab that plays, which it then stays until it closes. */
export function becomeOnlyTab(): Promise<void> {
  return new Promise((resolve, reject) => {
    const holdForEver = () => (resolve(), new Promise<never>(() => {}));
    navigator.locks.request(CURRENT, holdForEver).catch(reject);
  });
}
