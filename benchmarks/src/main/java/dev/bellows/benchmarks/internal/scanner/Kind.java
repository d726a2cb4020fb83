package dev.bellows.benchmarks.internal.scanner;

/** A kind of document. Each has a {@code user} with a {@code name}. */
public enum Kind {
  /** Events of about 500 bytes, like those of the JSON jobs. */
  CLICKS,
  /** About 10 KB of such events, on indented lines. */
  INDENTED,
  /** About 2 KB of Latin text, with line breaks, quotes and accents as escapes. */
  ESCAPES,
  /** About 2 KB of Cyrillic, Greek, Arabic or Chinese text in UTF-8, with some emoji. */
  SCRIPTS,
  /** About 500 bytes of items under their ids, so that no document has another's layout. */
  IDS_AS_KEYS
}
