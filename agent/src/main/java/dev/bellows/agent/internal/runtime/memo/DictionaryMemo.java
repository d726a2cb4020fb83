package dev.bellows.agent.internal.runtime.memo;

import dev.bellows.agent.internal.memory.Reservation;
import dev.bellows.agent.internal.runtime.evaluator.Evaluator;
import dev.bellows.agent.internal.runtime.evaluator.Reply;
import dev.bellows.agent.internal.runtime.evaluator.Results;
import dev.bellows.agent.internal.runtime.protocol.Frame;
import dev.bellows.agent.internal.spark.DictionaryCursor;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a site's answers by dictionary id, for a column that Parquet has dictionary-encoded. An
 * entry is evaluated when a row first has it, and a new dictionary starts a new table.
 */
public final class DictionaryMemo {
  private static final byte UNKNOWN = 0;
  private static final byte NUMBER = 1;
  private static final byte OBJECT = 2;
  private static final byte NULL = 3;
  private static final byte DECLINED = 4;
  private static final byte[] NO_KINDS = {};

  private final DictionaryCursor cursor;
  private final DictionaryStrings strings;
  private final Evaluator evaluator;
  private final long[] slots;
  private final boolean primitive;
  private final Reservation reservation;
  private @Nullable Object dictionary;
  private byte[] kinds = NO_KINDS;
  private long[] numbers = {};
  private @Nullable Object[] objects = {};

  public DictionaryMemo(
      DictionaryCursor cursor,
      Evaluator evaluator,
      Frame frame,
      Supplier<Reservation> reservations) {
    strings = new DictionaryStrings(cursor, reservations.get());
    cursor.offerStrings(strings);
    this.cursor = cursor;
    this.evaluator = evaluator;
    reservation = reservations.get();
    slots = frame.slots;
    primitive = evaluator.shape.type() != null;
  }

  /** Whether the current row has an id. If not, the table is let go. */
  public boolean review() {
    if (cursor.idOfRow() == DictionaryCursor.NO_ID) {
      drop();
    }
    return idOfRow() != DictionaryCursor.NO_ID;
  }

  /** The current row's id, or {@link DictionaryCursor#NO_ID} if it has none or there is no room. */
  public int idOfRow() {
    int id = cursor.idOfRow();
    if (id != DictionaryCursor.NO_ID && cursor.dictionary() != dictionary) {
      startTable();
    }
    return id < kinds.length ? id : DictionaryCursor.NO_ID;
  }

  public boolean knows(int id) {
    return kinds[id] != UNKNOWN;
  }

  /** The answer to an entry that it {@link #knows}, as {@link Evaluator#evaluate} gave it. */
  public @Nullable Object known(int id) {
    byte kind = kinds[id];
    if (kind == NUMBER) {
      slots[Frame.NUMBER] = numbers[id];
      return Reply.NUMBER;
    }
    return kind == OBJECT ? objects[id] : kind == NULL ? null : Reply.DECLINED;
  }

  public @Nullable Object answer(int id, byte[] bytes, int from, int to) {
    return knows(id) ? known(id) : evaluateAndStore(id, bytes, from, to);
  }

  public void drop() {
    strings.drop();
    dropTable();
  }

  private void dropTable() {
    if (dictionary != null) {
      dictionary = null;
      allocate(0);
      reservation.release();
    }
  }

  private @Nullable Object evaluateAndStore(int id, byte[] bytes, int from, int to) {
    Object answer = evaluator.evaluate(bytes, from, to);
    if (answer == Reply.NUMBER) {
      numbers[id] = slots[Frame.NUMBER];
      kinds[id] = NUMBER;
    } else if (answer == null || answer == Reply.DECLINED) {
      kinds[id] = answer == null ? NULL : DECLINED;
    } else if (answer != Reply.NEW_KERNEL && reservation.take(Results.weight(answer, to - from))) {
      objects[id] = Results.shareable(answer);
      kinds[id] = OBJECT;
    }
    return answer;
  }

  private void startTable() {
    dropTable();
    dictionary = cursor.dictionary();
    int entries = cursor.dictionarySize();
    if (reservation.take((1L + Long.BYTES) * entries)) {
      allocate(entries);
    }
  }

  private void allocate(int entries) {
    kinds = NO_KINDS;
    numbers = new long[primitive ? entries : 0];
    objects = new Object[primitive ? 0 : entries];
    kinds = new byte[entries];
  }
}
