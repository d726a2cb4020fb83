package dev.bellows.benchmarks.internal.scanner;

import dev.bellows.benchmarks.internal.parsers.Document;
import dev.bellows.benchmarks.internal.reflection.ReflectedLibrary;
import java.lang.invoke.MethodHandle;
import org.jspecify.annotations.Nullable;

/**
 * simdjson-java, through constant method handles.
 *
 * <p>It has no call that only checks, so it does more than the others: it unescapes every string
 * and converts every number.
 *
 * <p>It can also find a value by a schema, which costs more for each document and so pays on long
 * ones. That checks less than Bellows: in a skipped value, the grammar goes unchecked.
 */
final class Simdjson implements Parser {
  private static final ReflectedLibrary LIBRARY =
      new ReflectedLibrary("simdjson-java", "org.simdjson");
  private static final MethodHandle PARSE =
      LIBRARY.method("SimdJsonParser", "parse", byte[].class, int.class);
  private static final MethodHandle PARSE_AS =
      LIBRARY.method("SimdJsonParser", "parse", byte[].class, int.class, Class.class);
  private static final MethodHandle IS_OBJECT = LIBRARY.method("JsonValue", "isObject");
  private static final MethodHandle GET = LIBRARY.method("JsonValue", "get", String.class);
  private static final MethodHandle AS_STRING = LIBRARY.method("JsonValue", "asString");
  private static final Class<?> FAULT = LIBRARY.type("JsonParsingException");

  /** Its own default, 34 MB, would take most of a gigabyte of heap. */
  private static final int LONGEST_DOCUMENT = 1 << 16;

  private static final int MOST_LEVELS = 1024;

  /**
   * The schema of the path. A missing member is null, but is not annotated so: simdjson-java reads
   * annotations for every document, which would make it five times slower.
   */
  public record Root(User user) {}

  public record User(String name) {}

  private final Object parser;
  private final boolean findsBySchema;

  Simdjson(boolean findsBySchema) {
    this.findsBySchema = findsBySchema;
    try {
      parser =
          LIBRARY
              .type("SimdJsonParser")
              .getConstructor(int.class, int.class)
              .newInstance(LONGEST_DOCUMENT, MOST_LEVELS);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("simdjson-java cannot make a parser", e);
    }
  }

  @Override
  public boolean check(Document document) {
    return parse(document) != null;
  }

  @Override
  public @Nullable Object find(Document document) {
    try {
      return findsBySchema ? findBySchema(document) : findInTree(document);
    } catch (Throwable e) {
      rethrowUnlessFault(e);
      return null;
    }
  }

  private @Nullable Object findInTree(Document document) throws Throwable {
    Object value = member(member(parse(document), OUTER), INNER);
    return value == null ? null : (Object) AS_STRING.invokeExact(value);
  }

  private @Nullable String findBySchema(Document document) throws Throwable {
    Object root =
        (Object)
            PARSE_AS.invokeExact(
                parser, (Object) document.bytes(), document.length(), (Object) Root.class);
    User user = ((Root) root).user();
    return user == null ? null : user.name();
  }

  private @Nullable Object parse(Document document) {
    try {
      return (Object) PARSE.invokeExact(parser, (Object) document.bytes(), document.length());
    } catch (Throwable e) {
      rethrowUnlessFault(e);
      return null;
    }
  }

  private static void rethrowUnlessFault(Throwable thrown) {
    if (!FAULT.isInstance(thrown)) {
      throw new IllegalStateException(thrown);
    }
  }

  private static @Nullable Object member(@Nullable Object value, Object key) throws Throwable {
    return value != null && (boolean) IS_OBJECT.invokeExact(value)
        ? (Object) GET.invokeExact(value, key)
        : null;
  }
}
