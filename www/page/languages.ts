import { type Language, LANGUAGES } from "#languages";

export const [DEFAULT_LANGUAGE] = LANGUAGES;

export function tagged(tag: string | null | undefined): Language | undefined {
  return LANGUAGES.find((language) => language.tag === tag);
}
