package dev.bellows.agent.internal.runtime.memo;

import dev.bellows.agent.internal.memory.Reservation;
import dev.bellows.agent.internal.runtime.evaluator.Results;
import dev.bellows.agent.internal.runtime.protocol.OutOfLine;
import dev.bellows.agent.internal.spark.DictionaryCursor;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.function.Supplier;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/**
 * Gives a scan the string of its current row, if that is a dictionary entry. Spark's own read
 * copies the entry for each row, which would cost more than looking its answer up.
 */
final class DictionaryStrings implements Supplier<@Nullable UTF8String> {
  private static final UTF8String[] NONE = {};

  /** Not final: see {@link OutOfLine}. */
  private static MethodHandle outOfLine =
      OutOfLine.handle(MethodHandles.lookup(), "find", MethodType.methodType(UTF8String.class));

  private final DictionaryCursor cursor;
  private final Reservation reservation;
  private @Nullable Object dictionary;
  private @Nullable UTF8String[] strings = NONE;

  DictionaryStrings(DictionaryCursor cursor, Reservation reservation) {
    this.cursor = cursor;
    this.reservation = reservation;
  }

  /** Returns null where the scan is to read the row itself. */
  @Override
  public @Nullable UTF8String get() {
    try {
      return (UTF8String) outOfLine.invokeExact(this);
    } catch (Throwable thrown) {
      // The scan's own read meets whatever is wrong with the row.
      return null;
    }
  }

  @Nullable UTF8String find() {
    int id = cursor.idOfRow();
    if (id == DictionaryCursor.NO_ID) {
      return null;
    }
    UTF8String known =
        cursor.dictionary() == dictionary && id < strings.length ? strings[id] : null;
    return known != null ? known : decode(id);
  }

  void drop() {
    dictionary = null;
    strings = NONE;
    reservation.release();
  }

  private UTF8String decode(int id) {
    if (cursor.dictionary() != dictionary) {
      drop();
      dictionary = cursor.dictionary();
      int entries = cursor.dictionarySize();
      strings = reservation.take((long) Long.BYTES * entries) ? new UTF8String[entries] : NONE;
    }
    UTF8String text = cursor.readRow();
    if (id < strings.length && reservation.take(Results.weight(text, 0))) {
      strings[id] = (UTF8String) Results.shareable(text);
    }
    return text;
  }
}
