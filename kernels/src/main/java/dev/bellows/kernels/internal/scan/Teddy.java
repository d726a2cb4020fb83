package dev.bellows.kernels.internal.scan;

import dev.bellows.analyzer.internal.regex.tree.ByteSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;

/**
 * The tables of Teddy, the scan for several literals of Hyperscan and Rust's regex. Alternatives
 * are dealt into eight buckets, and a position passes if one bucket accepts each of the few bytes
 * there.
 *
 * <p>It suits {@code cat|dog} and classes that are no range. With hundreds of alternatives each
 * bucket accepts nearly everything.
 *
 * @param buckets for each bucket, the bytes that it accepts at each of up to {@link #WIDEST} places
 * @param offset where the first of those places is, from the tested position
 * @param length the bytes that a match has from the tested position on
 */
public record Teddy(List<List<ByteSet>> buckets, int offset, int length, Vectors vectors)
    implements Needle {
  /** How a vector scan looks a byte up. Each way passes more positions than words do. */
  public enum Vectors {
    /** By each half of the byte. */
    BY_HALVES,
    /** By its {@link #LOW_BITS} alone. */
    BY_LOW_BITS,
    /** Not at all: by halves, {@code \p{Punct}} would pass every letter. */
    NEVER
  }

  public static final int WIDEST = 5;
  public static final int LOW_BITS = 0x1F;
  private static final int COUNT = Byte.SIZE;

  /** Takes {@code width} places from {@code offset} on. Alternatives that are alike go together. */
  public static Teddy of(List<List<ByteSet>> alternatives, int offset, int width, int length) {
    Set<List<ByteSet>> distinct = new LinkedHashSet<>();
    for (List<ByteSet> alternative : alternatives) {
      distinct.add(alternative.subList(offset, offset + width));
    }
    List<List<ByteSet>> windows = new ArrayList<>(distinct);
    windows.sort((one, other) -> Long.compare(one.get(0).word1(), other.get(0).word1()));
    int count = Math.min(COUNT, windows.size());
    List<List<ByteSet>> buckets = new ArrayList<>();
    for (int bucket = 0; bucket < count; bucket++) {
      int from = bucket * windows.size() / count;
      buckets.add(merge(windows.subList(from, (bucket + 1) * windows.size() / count), width));
    }
    return new Teddy(List.copyOf(buckets), offset, length, Vectors.BY_HALVES);
  }

  public Teddy scanned(Vectors how) {
    return new Teddy(buckets, offset, length, how);
  }

  public boolean byLowBits() {
    return vectors == Vectors.BY_LOW_BITS;
  }

  @Override
  public boolean suitsVectors() {
    return vectors != Vectors.NEVER;
  }

  /** The bytes that any alternative has, for each of the first {@code width} places. */
  public static List<ByteSet> merge(List<List<ByteSet>> alternatives, int width) {
    List<ByteSet> merged = new ArrayList<>(Collections.nCopies(width, ByteSet.NONE));
    for (List<ByteSet> alternative : alternatives) {
      for (int place = 0; place < width; place++) {
        merged.set(place, merged.get(place).union(alternative.get(place)));
      }
    }
    return merged;
  }

  public int width() {
    return buckets.get(0).size();
  }

  /**
   * The three places that the vector scanners test. Bytes far apart reject more than neighbours.
   */
  public int[] vectorPlaces() {
    return new int[] {0, width() / 2, width() - 1};
  }

  /**
   * Look-up tables of {@code size} bytes, one after another: for each of the {@link #vectorPlaces}
   * one for each key. An entry names the buckets that accept some byte with that key there.
   */
  public byte[] vectorTables(int size, IntUnaryOperator... keys) {
    long[] acceptance = acceptance();
    int[] places = vectorPlaces();
    byte[] tables = new byte[places.length * keys.length * size];
    for (int table = 0; table < places.length * keys.length; table++) {
      for (int value = 0; value < acceptance.length; value++) {
        tables[table * size + keys[table % keys.length].applyAsInt(value)] |=
            (byte) (acceptance[value] >>> (Byte.SIZE * places[table / keys.length]));
      }
    }
    return tables;
  }

  /** For each byte value, a word whose byte {@code p} names the buckets that take it at place p. */
  public long[] acceptance() {
    long[] table = new long[256];
    for (int bucket = 0; bucket < buckets.size(); bucket++) {
      for (int place = 0; place < width(); place++) {
        for (int member : buckets.get(bucket).get(place).members()) {
          table[member] |= 1L << (COUNT * place + bucket);
        }
      }
    }
    return table;
  }

  @Override
  public String name() {
    return "byte buckets";
  }

  @Override
  public Scanner onWords() {
    return new TeddyScanner(this);
  }
}
