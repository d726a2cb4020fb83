package dev.bellows.it.generated;

import java.util.function.Supplier;

/** An expression that can be used again. Each use may spell its columns anew. */
record Call(Type type, Supplier<String> text) {
  enum Type {
    TEXT,
    NUMBER,
    BOOLEAN,
    TIME,
    ARRAY,
    MAP,
    STRUCT
  }

  /** A call with its subject in the place of each {@code @}. */
  static Call of(Type type, String template, Supplier<String> subject) {
    return new Call(type, () -> template.replace("@", subject.get()));
  }

  String sql() {
    return text.get();
  }

  /** This call in the place of each {@code @} of another. */
  Call inside(Type outer, String template) {
    return of(outer, template, text);
  }
}
