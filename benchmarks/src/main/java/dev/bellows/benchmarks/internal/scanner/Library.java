package dev.bellows.benchmarks.internal.scanner;

import dev.bellows.kernels.internal.Simd;
import java.util.Arrays;
import java.util.List;

/** Whose parser is timed. */
public enum Library {
  BELLOWS_WORDS,
  BELLOWS_VECTOR,
  JACKSON,
  FASTJSON2,
  SIMDJSON;

  /** Those that run on this JDK. */
  static List<Library> available() {
    return Arrays.stream(values())
        .filter(library -> library != SIMDJSON || Runtime.version().feature() >= 24)
        .toList();
  }

  /** A peer is set up in the way that is fastest for the kind of document. */
  Parser newParser(Kind kind) {
    return switch (this) {
      case BELLOWS_WORDS -> new Bellows(Simd.WORDS);
      case BELLOWS_VECTOR -> new Bellows(Simd.VECTOR);
      case JACKSON -> new Jackson(/* keysRepeat= */ kind != Kind.IDS_AS_KEYS);
      case FASTJSON2 -> new Fastjson();
      case SIMDJSON -> new Simdjson(/* findsBySchema= */ kind == Kind.INDENTED);
    };
  }
}
